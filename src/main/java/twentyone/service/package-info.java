/** Changes a channel's sessions, and stores each change. Start reading at {@code GameService}. */
@NullMarked
package twentyone.service;

import org.jspecify.annotations.NullMarked;
