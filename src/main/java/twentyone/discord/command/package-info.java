/** One class for each feature. Its handlers turn input into a service call, and choose the reply. */
@NullMarked
package twentyone.discord.command;

import org.jspecify.annotations.NullMarked;
