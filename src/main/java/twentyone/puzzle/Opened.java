package twentyone.puzzle;

import java.time.LocalDate;
import java.util.Optional;

/**
 * A puzzle with what its board shows besides.
 *
 * @param yesterday the date of the member's earlier puzzle, while it can still be finished and shared
 */
public record Opened(Puzzle puzzle, int streak, Optional<LocalDate> yesterday) {}
