package twentyone.discord;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.User;
import net.dv8tion.jda.api.events.interaction.GenericInteractionCreateEvent;
import net.dv8tion.jda.api.events.interaction.command.UserContextInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.interactions.commands.CommandInteraction;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import org.jspecify.annotations.Nullable;
import twentyone.game.Level;
import twentyone.game.Mistakes;
import twentyone.game.Style;
import twentyone.session.Choices;
import twentyone.session.Overrides;
import twentyone.session.Place;
import twentyone.session.Request;
import twentyone.text.Text;

/**
 * A command or a click, in the terms that handlers need.
 *
 * @param receivedNanos when it arrived, on a clock that cannot drift or jump
 */
record Input(GenericInteractionCreateEvent event, long receivedNanos) {
    Request request() {
        long message = event instanceof ButtonInteractionEvent click ? click.getMessageIdLong() : 0;
        String language = event.getUserLocale().getLocale();
        return new Request(
                event.getIdLong(),
                place(),
                member(),
                message,
                language,
                event.isFromGuild() ? event.getGuildLocale().getLocale() : language);
    }

    Place place() {
        Guild server = event.getGuild();
        return new Place(server == null ? 0 : server.getIdLong(), event.getChannelIdLong());
    }

    long member() {
        return event.getUser().getIdLong();
    }

    /** The language for a private answer. */
    Text text() {
        return Text.of(event.getUserLocale().getLocale());
    }

    Choices choices() {
        return new Choices(
                overrides(),
                isSet(Option.SURPRISE),
                requireNonNullElse(constant(Option.STYLE, Style.class), Style.CLASSIC),
                isSet(Option.KNOCKOUT));
    }

    Overrides overrides() {
        return new Overrides(
                constant(Option.LEVEL, Level.class),
                value(Option.TARGET, OptionMapping::getAsInt),
                value(Option.MAX, OptionMapping::getAsInt),
                constant(Option.MISTAKES, Mistakes.class),
                value(Option.SECONDS, OptionMapping::getAsInt),
                value(Option.LANGUAGE, OptionMapping::getAsString));
    }

    boolean isSet(Option option) {
        return requireNonNullElse(value(option, OptionMapping::getAsBoolean), false);
    }

    String string(Option option) {
        return requireNonNullElse(value(option, OptionMapping::getAsString), "");
    }

    /** The member that the command is about: the one whose menu it is in, or its {@code member} option. */
    Optional<User> subject() {
        return Optional.ofNullable(
                event instanceof UserContextInteractionEvent menu
                        ? menu.getTarget()
                        : value(Option.MEMBER, OptionMapping::getAsUser));
    }

    private <E extends Enum<E>> @Nullable E constant(Option option, Class<E> type) {
        return value(option, given -> Enum.valueOf(type, given.getAsString().toUpperCase(Locale.ROOT)));
    }

    private <T> @Nullable T value(Option option, Function<OptionMapping, T> reader) {
        return event instanceof CommandInteraction command ? command.getOption(option.name(), reader) : null;
    }
}
