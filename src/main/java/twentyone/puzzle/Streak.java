package twentyone.puzzle;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.Map;
import twentyone.service.Absences;

/**
 * The days on which a member or a group solved the puzzle. It survives one day without, but not two in a row. The bot's {@link Absences} are not such days.
 *
 * @param daysBefore what {@code days} was before {@code last} was added, and {@code lastBefore} likewise. They are kept
 *     because in the hour after midnight, yesterday's puzzle may be solved after today's.
 */
record Streak(int days, LocalDate last, int daysBefore, LocalDate lastBefore) {
    static final Streak NONE = new Streak(0, LocalDate.EPOCH, 0, LocalDate.EPOCH);

    /** A streak whose last day was before this one is over. */
    static LocalDate earliestLast(LocalDate today, Absences absences) {
        return absences.dayBefore(absences.dayBefore(today));
    }

    static Streak read(ResultSet row) throws SQLException {
        return new Streak(
                row.getInt("streak"),
                LocalDate.ofEpochDay(row.getLong("solved_day")),
                row.getInt("streak_before"),
                LocalDate.ofEpochDay(row.getLong("solved_day_before")));
    }

    Map<String, Object> columns() {
        return Map.of("streak", days, "solved_day", last, "streak_before", daysBefore, "solved_day_before", lastBefore);
    }

    /** Its length on a day whose puzzle may still be solved. */
    int daysOn(LocalDate today, Absences absences) {
        return last.isBefore(earliestLast(today, absences)) ? 0 : days;
    }

    /** A day only counts once. */
    Streak plus(LocalDate solved, Absences absences) {
        if (solved.isAfter(last)) {
            return new Streak(daysOn(solved, absences) + 1, solved, days, last);
        }
        return solved.isAfter(lastBefore) && solved.isBefore(last)
                ? new Streak(daysBefore, lastBefore, 0, LocalDate.EPOCH)
                        .plus(solved, absences)
                        .plus(last, absences)
                : this;
    }
}
