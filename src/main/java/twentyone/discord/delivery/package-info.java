/** Sends replies and announcements, and tracks which message is each session's board. */
@NullMarked
package twentyone.discord.delivery;

import org.jspecify.annotations.NullMarked;
