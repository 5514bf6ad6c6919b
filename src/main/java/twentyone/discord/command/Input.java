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
import twentyone.discord.connection.Name;
import twentyone.discord.delivery.Origin;
import twentyone.discord.tuning.Rights;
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
 *
 */
public record Input(IReplyCallback event, long receivedNanos, Rights rights) {
    public static <E extends GenericInteractionCreateEvent & IReplyCallback> Input of(E event) {
        return new Input(event, System.nanoTime(), Tuning.takeRights(event));
    }

    public Origin origin() {
        return new Origin(event, place(), receivedNanos, botMayPost());
    }

    Request request() {

        String language = event.getUserLocale().getLocale();
        return new Request(
                event.getIdLong(),
                place(),
                member(),
                language,
                event.isFromGuild() ? event.getGuildLocale().getLocale() : language,
                isWithoutBot());
    }

    public Place place() {
        Guild server = event.getGuild();
        return new Place(server == null ? 0 : server.getIdLong(), event.getChannelIdLong());
    }

    public long member() {
        return event.getUser().getIdLong();
    }

    Name memberName() {
        Member member = event.getMember();
        User user = event.getUser();
        return new Name(
                user.getIdLong(), member == null ? user.getEffectiveName() : member.getEffectiveName(), user.getName());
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
        return allowsSending(rights.member());
    }

    /** For a tap that opens or joins a game which the channel sees. */
    void requireRightToSend() {
        if (!maySend()) {
            throw Reason.MAY_NOT_SEND.refusal();
        }
    }

    /** Whether the member whom the command names can see this channel, and write in it. */
    boolean subjectMaySend() {
        return rights.named().stream()
                .anyMatch(theirs -> has(theirs, Permission.VIEW_CHANNEL) && allowsSending(theirs));
    }

    boolean managesServer() {
        return event.isFromGuild() && has(rights.member(), Permission.MANAGE_SERVER);
    }

    boolean botMayView() {
        return has(rights.bot(), Permission.VIEW_CHANNEL);
    }

    /** Whether the bot can post here by itself, as far as its permissions tell. */
    boolean botMayPost() {
        return !isWithoutBot() && botMayView() && allowsSending(rights.bot());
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

    private boolean isWithoutBot() {
        return isFromOutside() || event.getContext() == InteractionContextType.PRIVATE_CHANNEL;
    }

    private boolean allowsSending(long permissions) {
        return has(
                permissions,
                event.getChannelType().isThread() ? Permission.MESSAGE_SEND_IN_THREADS : Permission.MESSAGE_SEND);
    }

    private static boolean has(long permissions, Permission needed) {
        return (permissions & Permission.getRaw(needed, Permission.ADMINISTRATOR)) != 0;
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
