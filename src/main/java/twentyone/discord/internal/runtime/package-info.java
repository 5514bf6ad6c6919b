/** The threads, the connection and the meters that the rest runs on. */
@NullMarked
package twentyone.discord.internal.runtime;

import org.jspecify.annotations.NullMarked;
