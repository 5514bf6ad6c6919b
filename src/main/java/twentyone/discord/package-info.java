/** The bot on Discord: its settings, its login and its life. The work is done in the packages below {@code internal}. */
@NullMarked
package twentyone.discord;

import org.jspecify.annotations.NullMarked;
