package twentyone.puzzle;

import java.time.LocalDate;

/** How hard a day's puzzle is. It gets harder from Monday to Sunday. */
public enum Grade {
    EASY,
    NORMAL,
    HARD;

    public static Grade of(LocalDate date) {
        return switch (date.getDayOfWeek()) {
            case MONDAY, TUESDAY -> EASY;
            case WEDNESDAY, THURSDAY, FRIDAY -> NORMAL;
            case SATURDAY, SUNDAY -> HARD;
        };
    }
}
