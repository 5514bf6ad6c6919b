package twentyone.puzzle;

import java.time.LocalDate;
import java.util.Optional;

/**
 * A puzzle with what its board shows besides.
 *
 * @param unfinished the date of an earlier puzzle that the member can still finish
 */
public record Opened(Puzzle puzzle, int streak, Optional<LocalDate> unfinished) {}
