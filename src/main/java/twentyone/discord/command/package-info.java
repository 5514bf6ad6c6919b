/** The table of commands and buttons. Each handler turns its input into a service call, and picks a view. */
@NullMarked
package twentyone.discord.command;

import org.jspecify.annotations.NullMarked;
