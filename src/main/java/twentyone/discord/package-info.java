/** The bot and its listeners. Start reading at {@code InteractionListener}. */
@NullMarked
package twentyone.discord;

import org.jspecify.annotations.NullMarked;
