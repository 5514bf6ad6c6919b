/** What happens with no input: deadlines, removals and purges. */
@NullMarked
package twentyone.discord.upkeep;

import org.jspecify.annotations.NullMarked;
