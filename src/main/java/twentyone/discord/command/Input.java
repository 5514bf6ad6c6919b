package twentyone.discord.command;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.User;
import net.dv8tion.jda.api.events.interaction.GenericInteractionCreateEvent;
import net.dv8tion.jda.api.events.interaction.command.UserContextInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.interactions.IntegrationOwners;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.interactions.commands.CommandInteraction;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import org.jspecify.annotations.Nullable;
import twentyone.discord.delivery.Origin;
import twentyone.discord.tuning.Tuning;
import twentyone.discord.view.ButtonId;
import twentyone.game.Level;
import twentyone.game.Mistakes;
import twentyone.game.Style;
import twentyone.session.Limits;
import twentyone.session.Place;
import twentyone.session.Reason;
import twentyone.session.Request;
import twentyone.settings.Choices;
import twentyone.settings.Overrides;
import twentyone.settings.Settings;
import twentyone.text.Text;

/**
 * A command or a tap, in the terms that handlers need.
 *
 * @param receivedNanos when it arrived, by {@link System#nanoTime}, which cannot jump as the wall clock can
 * @param permissions the member's permissions in this channel, or all of them in a DM
 */
public record Input(IReplyCallback event, long receivedNanos, long permissions) {
    public static <E extends GenericInteractionCreateEvent & IReplyCallback> Input of(E event) {
        return new Input(event, System.nanoTime(), event.isFromGuild() ? Tuning.takePermissions(event) : -1);
    }

    public Origin origin() {
        return new Origin(event, place(), receivedNanos);
    }

    Request request() {

        String language = event.getUserLocale().getLocale();
        return new Request(
                event.getIdLong(),
                place(),
                member(),
                language,
                event.isFromGuild() ? event.getGuildLocale().getLocale() : language,
                isFromOutside() || event.getContext() == InteractionContextType.PRIVATE_CHANNEL);
    }

    public Place place() {
        Guild server = event.getGuild();
        return new Place(server == null ? 0 : server.getIdLong(), event.getChannelIdLong());
    }

    public long member() {
        return event.getUser().getIdLong();
    }

    String memberName() {
        Member member = event.getMember();
        return member == null ? event.getUser().getEffectiveName() : member.getEffectiveName();
    }

    /** The button that was tapped, if it is a tap and the button is one of ours. */
    public Optional<ButtonId> button() {
        return event instanceof ButtonInteractionEvent tap ? ButtonId.parse(tap.getComponentId()) : Optional.empty();
    }

    /** Whether it comes from a server that has the commands, but not the bot. */
    public boolean isFromOutside() {
        return event.isFromGuild() && !event.isFromAttachedGuild();
    }

    /** False if the bot is only here because another member installed it, so this member just has the buttons. */
    public boolean mayHaveCommands() {
        IntegrationOwners owners = event.getIntegrationOwners();
        return owners.isGuildIntegration() || owners.getAuthorizingUserIdLong() == member();
    }

    /** Whether the member may write in this channel. Discord lets them tap buttons even where they may not. */
    boolean maySend() {
        Permission send =
                event.getChannelType().isThread() ? Permission.MESSAGE_SEND_IN_THREADS : Permission.MESSAGE_SEND;
        return (permissions & Permission.getRaw(send, Permission.ADMINISTRATOR)) != 0;
    }

    /** The language for a private answer. */
    public Text text() {
        return Text.of(event.getUserLocale().getLocale());
    }

    /** The language for an answer that the whole channel reads. */
    Text publicText(Settings settings) {
        return Text.of(request().publicLanguage(settings.of(place().server())));
    }

    Choices choices() {
        return new Choices(
                overrides(),
                isSet(CommandOption.SURPRISE),
                requireNonNullElse(constant(CommandOption.STYLE, Style.class), Style.CLASSIC),
                isSet(CommandOption.KNOCKOUT));
    }

    Overrides overrides() {
        return new Overrides(
                constant(CommandOption.LEVEL, Level.class),
                value(CommandOption.TARGET, OptionMapping::getAsInt),
                value(CommandOption.MAX, OptionMapping::getAsInt),
                constant(CommandOption.MISTAKES, Mistakes.class),
                seconds(),
                value(CommandOption.LANGUAGE, OptionMapping::getAsString),
                value(CommandOption.STARS, OptionMapping::getAsBoolean));
    }

    private @Nullable Integer seconds() {
        Integer given = value(CommandOption.SECONDS, OptionMapping::getAsInt);
        if (!isSet(CommandOption.SLOW)) {
            return given;
        }
        if (given != null) {
            throw Reason.SLOW_WITH_SECONDS.refusal();
        }
        return (int) Limits.SLOW_TURN.toSeconds();
    }

    boolean isSet(CommandOption option) {
        return requireNonNullElse(value(option, OptionMapping::getAsBoolean), false);
    }

    Optional<Integer> number(CommandOption option) {
        return Optional.ofNullable(value(option, OptionMapping::getAsInt));
    }

    String string(CommandOption option) {
        return requireNonNullElse(value(option, OptionMapping::getAsString), "");
    }

    /** The member that the command is about: the one whose menu it is in, or its {@code member} option. */
    Optional<User> subject() {
        return Optional.ofNullable(
                event instanceof UserContextInteractionEvent menu
                        ? menu.getTarget()
                        : value(CommandOption.MEMBER, OptionMapping::getAsUser));
    }

    <E extends Enum<E>> @Nullable E constant(CommandOption option, Class<E> type) {
        return value(option, given -> Enum.valueOf(type, given.getAsString().toUpperCase(Locale.ROOT)));
    }

    private <T> @Nullable T value(CommandOption option, Function<OptionMapping, T> reader) {
        return event instanceof CommandInteraction command ? command.getOption(option.name(), reader) : null;
    }
}
