/** The daily puzzle. {@link twentyone.puzzle.PuzzleService} is the way in. */
@NullMarked
package twentyone.puzzle;

import org.jspecify.annotations.NullMarked;
