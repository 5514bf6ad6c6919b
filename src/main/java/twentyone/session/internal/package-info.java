/** What {@code session} shares with the other packages, and not with Java callers. */
@NullMarked
package twentyone.session.internal;

import org.jspecify.annotations.NullMarked;
