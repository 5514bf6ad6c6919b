package twentyone.discord.internal.command;

import java.util.function.Function;
import twentyone.discord.internal.delivery.Reply;

/**
 * What answers an input. It may block on the store, and may throw a {@link twentyone.session.Refusal}.
 *
 * @param isReport whether it changes nothing and may be slow, so that it runs beside the lanes and holds up no move
 */
public record Handler(Function<Input, Reply> reply, boolean isReport) {}
