package twentyone.discord;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import twentyone.game.CallReader;
import twentyone.game.Level;
import twentyone.game.Mistakes;
import twentyone.game.Style;
import twentyone.session.Bounds;
import twentyone.session.Defaults;
import twentyone.text.Text;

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
    static final Option ANY_MEMBER = of("member", OptionType.USER, data -> data);
    static final Option PERIOD = oneOf("period", "month", "all");
    static final Option RESET = flag("reset");
    static final Option SECONDS = number("seconds", Bounds.SECONDS);
    static final Option FIRST = oneOf("first", "me", "computer");
    static final Option LEVEL = oneOf("level", (Object[]) Level.values());

    static final Option TARGET = number("target", Bounds.TARGET);
    static final Option MAX = number("max", Bounds.MAX);
    static final Option MISTAKES = oneOf("mistakes", (Object[]) Mistakes.values());
    static final Option SURPRISE = flag("surprise");
    static final Option STYLE = oneOf("style", (Object[]) Style.values());
    static final Option KNOCKOUT = flag("knockout");

    static final Option LANGUAGE = of("language", OptionType.STRING, data -> {
        data.addChoice(Defaults.AUTO, Defaults.AUTO);
        Languages.codes().forEach(code -> data.addChoice(Text.of(code).get("language.name"), code));
        return data;
    });

    /** A command's own options, and then the house rules that every kind of game takes. */
    static Option[] withHouseRules(Option... own) {
        return Stream.concat(Arrays.stream(own), Stream.of(TARGET, MAX, MISTAKES, SURPRISE))
                .toArray(Option[]::new);
    }

    /** A value as players type it. */
    static String typed(Object value) {
        return value instanceof Enum<?> constant ? constant.name().toLowerCase(Locale.ROOT) : value.toString();
    }

    private static Option of(String name, OptionType type, UnaryOperator<OptionData> limits) {
        return new Option(name, name, type, limits);
    }

    private static Option number(String name, Bounds bounds) {
        return of(name, OptionType.INTEGER, data -> data.setRequiredRange(bounds.least(), bounds.most()));
    }

    private static Option flag(String name) {
        return of(name, OptionType.BOOLEAN, data -> data);
    }

    private static Option oneOf(String name, Object... values) {
        return of(name, OptionType.STRING, data -> {
            Arrays.stream(values).map(Option::typed).forEach(value -> data.addChoice(value, value));
            return data;
        });
    }
}
