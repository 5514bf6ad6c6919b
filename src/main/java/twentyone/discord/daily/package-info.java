/** The post that brings each day's puzzle to a server, at the hour that its admin has chosen. */
@NullMarked
package twentyone.discord.daily;

import org.jspecify.annotations.NullMarked;
