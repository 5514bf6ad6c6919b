package twentyone.text;

import static java.util.stream.Collectors.joining;

import java.text.MessageFormat;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;

/** The messages of one language. */
public final class Text {
    public static final Text ENGLISH = new Text(ResourceBundle.getBundle("twentyone.text.messages", Locale.ROOT));

    private final ResourceBundle bundle;

    private Text(ResourceBundle bundle) {
        this.bundle = bundle;
    }

    /** The message, with {@code {0}}, {@code {1}} and so on filled in. */
    public String get(String key, Object... arguments) {
        // Left to itself, MessageFormat would swallow apostrophes and put separators in numbers.
        Object[] plain = new Object[arguments.length];
        Arrays.setAll(plain, i -> plain(arguments[i]));
        return MessageFormat.format(bundle.getString(key).replace("'", "''"), plain);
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
