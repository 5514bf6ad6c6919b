package twentyone.discord.command;

import static java.util.concurrent.CompletableFuture.failedFuture;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import twentyone.discord.delivery.Reply;
import twentyone.discord.view.Action;
import twentyone.discord.view.ButtonId;
import twentyone.session.Refusal;

/**
 * Answers one command or button. It may block on the database, and may throw a {@link Refusal}. It must not block on
 * Discord: anything that it needs from there goes into the future that it returns.
 *
 * @param name a command's full name, such as {@code twentyone start}, or the name of a button's {@link Action}
 * @param isReport whether it only reads, so that turning it away costs nobody a move
 */
public record Handler(
        String name,
        List<CommandOption> options,
        Function<Input, CompletableFuture<Reply>> reply,
        boolean isButton,
        boolean isReport) {

    /** A refusal is an answer like any other, so it is returned in the future and does not undo the job. */
    public CompletableFuture<Reply> replyTo(Input input) {
        try {
            return reply.apply(input);
        } catch (Refusal refusal) {
            return failedFuture(refusal);
        }
    }

    public static Handler command(String name, Function<Input, Reply> reply, CommandOption... options) {
        return new Handler(name, List.of(options), reply.andThen(CompletableFuture::completedFuture), false, false);
    }

    static Handler report(String name, Function<Input, CompletableFuture<Reply>> reply, CommandOption... options) {
        return new Handler(name, List.of(options), reply, false, true);
    }

    static Handler button(Action action, BiFunction<Input, ButtonId, Reply> reply) {
        return waitingButton(action, reply.andThen(CompletableFuture::completedFuture));
    }

    /** For a reply that has to wait for Discord. */
    static Handler waitingButton(Action action, BiFunction<Input, ButtonId, CompletableFuture<Reply>> reply) {
        return new Handler(
                action.name(),
                List.of(),
                input -> reply.apply(input, input.button().orElseThrow()),
                true,
                false);
    }
}
