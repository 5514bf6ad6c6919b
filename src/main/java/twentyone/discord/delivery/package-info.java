/** Gets a message to Discord, and knows which one is a session's board. */
@NullMarked
package twentyone.discord.delivery;

import org.jspecify.annotations.NullMarked;
