/** Commands and buttons in, messages out. */
@NullMarked
package twentyone.discord;

import org.jspecify.annotations.NullMarked;
