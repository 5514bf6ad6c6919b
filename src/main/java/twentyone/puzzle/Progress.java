package twentyone.puzzle;

import java.time.LocalDate;

/**
 * A member's stored puzzle data: the last puzzle that they began, and their totals.
 *
 * @param request the request that made the last change, or 0. It serves as the row's version for optimistic locking.
 */
public record Progress(long request, Puzzle puzzle, boolean shared, Streak streak) {
    static final Progress NONE = new Progress(0, Puzzle.of(LocalDate.EPOCH), false, Streak.NONE);
}
