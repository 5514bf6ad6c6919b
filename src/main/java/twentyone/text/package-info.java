/** Everything that a player reads. */
@NullMarked
package twentyone.text;

import org.jspecify.annotations.NullMarked;
