package twentyone.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;

/** The messages of one language. */
public final class Text {
    private static final Map<String, Text> BY_TAG = new ConcurrentHashMap<>();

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

    /** Discord's code for the language that this really is. */
    public String code() {
        return get("language.code");
    }

    /** The message, with {@code {0}}, {@code {1}} and so on filled in. */
    public String get(String key, Object... arguments) {
        // Not MessageFormat, which swallows apostrophes, puts separators in numbers, and is slow.
        String message = bundle.getString(key);
        StringBuilder filled = new StringBuilder();
        int copied = 0;
        for (int open = message.indexOf('{'); open >= 0; open = message.indexOf('{', copied)) {
            filled.append(message, copied, open).append(plain(arguments[message.charAt(open + 1) - '0']));
            copied = open + "{0}".length();
        }
        return filled.append(message, copied, message.length()).toString();
    }

    /** The message for a constant: {@code Level.EASY} has the key {@code level.easy}. */
    public String get(Enum<?> constant, Object... arguments) {
        String key = constant.getDeclaringClass().getSimpleName() + "." + constant.name();
        return get(key.toLowerCase(Locale.ROOT), arguments);
    }

    private static String plain(Object argument) {
        return argument instanceof List<?> list
                ? list.stream().map(String::valueOf).collect(joining(", "))
                : argument.toString();
    }
}
