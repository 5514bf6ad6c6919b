package twentyone.discord.connection;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The shards from {@code first} to {@code last}, out of {@code total}. */
public record Shards(int first, int last, int total) {
    private static final Pattern FORMAT = Pattern.compile("(\\d{1,5})(?:\\s*[-–]\\s*(\\d{1,5}))?\\s*/\\s*(\\d{1,5})");

    /** Reads {@code 0/2} or {@code 0-3/8}. */
    public static Optional<Shards> parse(String text) {
        Matcher parts = FORMAT.matcher(text);
        if (!parts.matches()) {
            return Optional.empty();
        }
        int first = Integer.parseInt(parts.group(1));
        int last = parts.group(2) == null ? first : Integer.parseInt(parts.group(2));
        int total = Integer.parseInt(parts.group(3));
        return first <= last && last < total ? Optional.of(new Shards(first, last, total)) : Optional.empty();
    }

    public int count() {
        return last - first + 1;
    }
}
