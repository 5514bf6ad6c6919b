/** The game in a terminal. */
@NullMarked
package twentyone.console;

import org.jspecify.annotations.NullMarked;
