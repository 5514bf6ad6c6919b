package twentyone.discord;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.UnaryOperator;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import twentyone.game.CallReader;
import twentyone.game.Level;
import twentyone.session.Bounds;

/**
 * An option of a slash command.
 *
 * @param key names its description in the messages
 */
record Option(String name, String key, OptionType type, UnaryOperator<OptionData> limits) {
    static final Option NUMBERS =
            of("numbers", OptionType.STRING, data -> data.setRequired(true).setMaxLength(CallReader.MAX_LENGTH));
    static final Option RIVAL = new Option("member", "rival", OptionType.USER, data -> data.setRequired(true));
    static final Option MEMBER = of("member", OptionType.USER, data -> data.setRequired(true));
    static final Option SECONDS = number("seconds", Bounds.SECONDS);
    static final Option FIRST = oneOf("first", "me", "computer");
    static final Option LEVEL = oneOf("level", (Object[]) Level.values());

    /** A value as players type it. */
    static String typed(Object value) {
        return value.toString().toLowerCase(Locale.ROOT);
    }

    private static Option of(String name, OptionType type, UnaryOperator<OptionData> limits) {
        return new Option(name, name, type, limits);
    }

    private static Option number(String name, Bounds bounds) {
        return of(name, OptionType.INTEGER, data -> data.setRequiredRange(bounds.least(), bounds.most()));
    }

    private static Option oneOf(String name, Object... values) {
        return of(name, OptionType.STRING, data -> {
            Arrays.stream(values).map(Option::typed).forEach(value -> data.addChoice(value, value));
            return data;
        });
    }
}
