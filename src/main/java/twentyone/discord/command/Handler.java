package twentyone.discord.command;

import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import twentyone.discord.delivery.Reply;

/**
 * What answers an input. It may block on the store, and may throw a {@link twentyone.session.Refusal}. What it needs
 * from Discord it waits for in the future that it returns.
 *
 * @param isReport whether it changes nothing and may be slow, so that it runs beside the lanes and holds up no move
 */
public record Handler(Function<Input, CompletableFuture<Reply>> reply, boolean isReport) {
    public static Handler onLane(Function<Input, Reply> reply) {
        return new Handler(reply.andThen(CompletableFuture::completedFuture), false);
    }
}
