/** The rules of 21, as immutable values and pure functions. Randomness is passed in. */
@NullMarked
package twentyone.game;

import org.jspecify.annotations.NullMarked;
