package twentyone.discord.view;

import java.util.Locale;
import twentyone.text.Text;

/** The values of options. */
public final class OptionValues {
    private OptionValues() {}

    /** A value as players type it. */
    public static String typed(Object value) {
        return value instanceof Enum<?> constant ? constant.name().toLowerCase(Locale.ROOT) : value.toString();
    }

    /** A choice as its reader is shown it. */
    public static String shown(Object value, Text text) {
        return text.get(key(value));
    }

    public static String key(Object value) {
        return "choice." + typed(value);
    }
}
