package twentyone.puzzle;

import java.time.LocalDate;

/**
 * All that is kept of a member: the last puzzle that they began, and their totals.
 *
 * @param request the request that made the last change, or 0. A write must name the one before it.
 */
public record Progress(long request, Puzzle puzzle, boolean shared, Streak streak) {
    static final Progress NONE = new Progress(0, Puzzle.of(LocalDate.EPOCH), false, Streak.NONE);
}
