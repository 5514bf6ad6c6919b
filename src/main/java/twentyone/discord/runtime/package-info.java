/** The threads, the connection and the meters that the rest runs on. */
@NullMarked
package twentyone.discord.runtime;

import org.jspecify.annotations.NullMarked;
