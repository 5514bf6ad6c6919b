/** Threads, the limits on load, and metrics. */
@NullMarked
package twentyone.discord.runtime;

import org.jspecify.annotations.NullMarked;
