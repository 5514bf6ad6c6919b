/** Hears commands and taps from JDA, leaves its thread, and sees that each is answered once. */
@NullMarked
package twentyone.discord.listener;

import org.jspecify.annotations.NullMarked;
