package twentyone.session;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;

/**
 * How a member stands against one rival in a community.
 *
 * @param starts whether the member starts their next duel
 * @param pointDay the last day, in UTC, on which a duel between them was won
 */
public record Rivalry(int wins, boolean starts, LocalDate pointDay, int pointsThatDay) {
    public static LocalDate dayOf(Instant time) {
        return LocalDate.ofInstant(time, ZoneOffset.UTC);
    }
}
