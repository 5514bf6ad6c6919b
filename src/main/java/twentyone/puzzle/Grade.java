package twentyone.puzzle;

import com.google.common.collect.Range;
import java.time.LocalDate;
import twentyone.game.StarSolver;

/** How hard a day's puzzle is. It gets harder from Monday to Sunday. */
public enum Grade {
    EASY(2, 3),
    NORMAL(4, 6),
    HARD(7, Integer.MAX_VALUE);

    private final int leastDepth;
    private final int mostDepth;

    Grade(int leastDepth, int mostDepth) {
        this.leastDepth = leastDepth;
        this.mostDepth = mostDepth;
    }

    public static Grade of(LocalDate date) {
        return switch (date.getDayOfWeek()) {
            case MONDAY, TUESDAY -> EASY;
            case WEDNESDAY, THURSDAY, FRIDAY -> NORMAL;
            case SATURDAY, SUNDAY -> HARD;
        };
    }

    /** Whether the starter wins by exactly 1, and must look as many calls ahead as this grade asks. */
    boolean fits(StarSolver layout) {
        return layout.leadOf(0) == 1 && Range.closed(leastDepth, mostDepth).contains(layout.depth());
    }
}
