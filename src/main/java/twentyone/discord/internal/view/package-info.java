/** Pure functions from values to JDA's message data. */
@NullMarked
package twentyone.discord.internal.view;

import org.jspecify.annotations.NullMarked;
