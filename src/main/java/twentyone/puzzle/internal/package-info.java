/** The daily puzzle. {@link twentyone.puzzle.internal.PuzzleService} is the way in. */
@NullMarked
package twentyone.puzzle.internal;

import org.jspecify.annotations.NullMarked;
