package twentyone.discord.view;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a button carries: {@code 1:COUNT:subject:ply:amount}, where the 1 is the version of this format.
 *
 * @param subject the id of what it acts on, mostly a session
 */
public record ButtonId(Action action, long subject, int ply, int amount) {
    private static final Pattern FORMAT = Pattern.compile("1:(\\w+):(\\d+):(\\d+):(\\d+)");

    public static Optional<ButtonId> parse(String customId) {
        Matcher parts = FORMAT.matcher(customId);
        if (!parts.matches()) {
            return Optional.empty();
        }
        try {
            return Optional.of(new ButtonId(
                    Action.valueOf(parts.group(1)),
                    Long.parseLong(parts.group(2)),
                    Integer.parseInt(parts.group(3)),
                    Integer.parseInt(parts.group(4))));
        } catch (IllegalArgumentException unknownActionOrHugeNumber) {
            return Optional.empty();
        }
    }

    @Override
    public String toString() {
        return "1:" + action.name() + ":" + subject + ":" + ply + ":" + amount;
    }
}
