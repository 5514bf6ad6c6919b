package twentyone.text;

import static java.util.stream.Collectors.joining;

import com.google.common.primitives.Ints;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;
import twentyone.game.Exit;
import twentyone.game.Reading;
import twentyone.puzzle.PostFailure;
import twentyone.session.Point;
import twentyone.session.Reason;

/** The messages of one language. */
public final class Text {
    private static final Map<String, Text> BY_TAG = new ConcurrentHashMap<>();

    private static final Map<Class<?>, String> KEY_PREFIXES = Map.of(
            PostFailure.class,
            "cause.",
            Exit.class,
            "exit.",
            Point.class,
            "point.",
            Reading.NoCall.class,
            "nocall.",
            Reason.class,
            "reason.");

    public static final Text ENGLISH = of("en");

    private final ResourceBundle bundle;

    private Text(String tag) {
        // Without this control, a language that is not shipped would fall back to the host's own.
        bundle = ResourceBundle.getBundle(
                "twentyone.text.messages",
                Locale.forLanguageTag(tag),
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    }

    /** For a tag such as {@code es-419}: that variant, or else its language, or else English. */
    public static Text of(String tag) {
        return BY_TAG.computeIfAbsent(tag, Text::new);
    }

    /** Discord's code for the language that is actually used, after any fallback. */
    public String code() {
        return get("language.code");
    }

    /** The message, or else the English one, with <code>{0}</code>, <code>{1}</code> and the named limits filled in. */
    public String get(String key, Object... arguments) {
        // Not MessageFormat, which swallows apostrophes, puts separators in numbers, and is slow.
        String message = bundle.getString(key);
        StringBuilder filled = new StringBuilder();
        int copied = 0;
        for (int open = message.indexOf('{'); open >= 0; open = message.indexOf('{', copied)) {
            int close = message.indexOf('}', open);
            String name = message.substring(open + 1, Math.max(close, open + 1));
            Integer position = Ints.tryParse(name);
            Object value = position != null && position < arguments.length
                    ? arguments[position]
                    : NamedLimits.VALUES.get(name);
            if (value == null) {
                throw new IllegalArgumentException("Nothing fills {" + name + "} in the " + code() + " message " + key);
            }
            filled.append(message, copied, open).append(plain(value));
            copied = close + 1;
        }
        return filled.append(message, copied, message.length()).toString();
    }

    /** The message for a constant: {@code Reason.NO_GAME} has the key {@code reason.no_game}. */
    public String get(Enum<?> constant, Object... arguments) {
        return get(
                KEY_PREFIXES.get(constant.getDeclaringClass()) + constant.name().toLowerCase(Locale.ROOT), arguments);
    }

    private static String plain(Object argument) {
        return argument instanceof List<?> list
                ? list.stream().map(String::valueOf).collect(joining(", "))
                : argument.toString();
    }
}
