/** Pure functions from values to JDA's message data. */
@NullMarked
package twentyone.discord.view;

import org.jspecify.annotations.NullMarked;
