package twentyone.app;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A faulty line of the config file, as its writer most likely meant it. */
record ConfigLine(String text, String key, String value) {
    private static final Pattern SETTING =
            Pattern.compile("(?:export\\s+)?([\\w-]{1,20})(?:\\s*[=:]|\\s)(.*?)(?:\\s#.*)?");
    private static final Pattern SECRET = Pattern.compile("(?i)@|://|pass|token|[\\w-]{24}");
    private static final CharMatcher AROUND_A_VALUE = CharMatcher.whitespace().or(CharMatcher.anyOf("\"'`“”„‘’«»,;"));

    static ConfigLine of(String line) {
        String text = CharMatcher.whitespace().trimFrom(line);
        Matcher setting = SETTING.matcher(text);
        return setting.matches()
                ? new ConfigLine(
                        text,
                        setting.group(1).toLowerCase(Locale.ROOT).replace('-', '_'),
                        AROUND_A_VALUE.trimFrom(setting.group(2)))
                : new ConfigLine(text, "", "");
    }

    String quoted(List<String> keys) {
        return isSafeToShow(keys) ? text : (key + " (hidden, since it may hold a secret)").strip();
    }

    String corrected(List<String> keys) {
        if (!isSafeToShow(keys)) {
            return key.equals("database") ? "database = 'postgres://user:password@host/name'" : "level = \"easy\"";
        }
        if (value.matches("(?i)true|false|[1-9]\\d*")) {
            return key + " = " + value.toLowerCase(Locale.ROOT);
        }
        // Only single quotes keep the backslashes of a path.
        String quote = key.equals("database") ? "'" : "\"";
        return key + " = " + quote + value + quote;
    }

    private boolean isSafeToShow(List<String> keys) {
        return keys.contains(key) && !SECRET.matcher(text).find();
    }
}
