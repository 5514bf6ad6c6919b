/** Stars: its solver, and the drawing of its boards. */
@NullMarked
package twentyone.game.internal;

import org.jspecify.annotations.NullMarked;
