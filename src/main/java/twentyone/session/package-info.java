/** Who plays what in which channel. {@link twentyone.session.GameService} is the way in. */
@NullMarked
package twentyone.session;

import org.jspecify.annotations.NullMarked;
