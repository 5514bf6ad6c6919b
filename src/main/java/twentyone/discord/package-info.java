/** The bot on Discord: its settings, its login and its life.  */
@NullMarked
package twentyone.discord;

import org.jspecify.annotations.NullMarked;
