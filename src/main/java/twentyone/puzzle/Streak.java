package twentyone.puzzle;

import java.time.LocalDate;

/**
 * A member's totals over all puzzles.
 *
 * @param days how many in a row were solved, up to {@code lastSolved}
 */
public record Streak(int days, int best, int solved, LocalDate lastSolved) {
    static final Streak NONE = new Streak(0, 0, 0, LocalDate.EPOCH);

    /** A streak is still alive on the day after its last puzzle, because the member can still continue it. */
    Streak asOf(LocalDate today) {
        return lastSolved.isBefore(today.minusDays(1)) ? broken() : this;
    }

    Streak after(Puzzle puzzle) {
        int longer = asOf(puzzle.date()).days + 1;
        return switch (puzzle.state()) {
            case SOLVED -> new Streak(longer, Math.max(best, longer), solved + 1, puzzle.date());
            case FAILED -> broken();
            case PLAYING, SLIPPED -> this;
        };
    }

    private Streak broken() {
        return new Streak(0, best, solved, lastSolved);
    }
}
