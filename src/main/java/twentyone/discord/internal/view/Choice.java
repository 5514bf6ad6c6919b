package twentyone.discord.internal.view;

import java.util.Locale;

/** The values of options. */
public final class Choice {
    private Choice() {}

    /** A value as players type it. */
    public static String typed(Object value) {
        return value instanceof Enum<?> constant ? constant.name().toLowerCase(Locale.ROOT) : value.toString();
    }
}
