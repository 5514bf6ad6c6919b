package twentyone.discord.command;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import twentyone.discord.delivery.Reply;
import twentyone.discord.view.Action;
import twentyone.discord.view.ButtonId;
import twentyone.session.Reason;
import twentyone.session.Refusal;

/**
 * Answers one command or button. It may block on the database, and may throw a {@link Refusal}. It must not block on
 * Discord: anything that it needs from there goes into the future that it returns.
 *
 * @param name a command's full name, such as {@code twentyone start}, or the name of a button's {@link Action}
 * @param isReport whether it only reads and may be slow. A report runs on other threads, so that it delays no move.
 */
public record Handler(
        Kind kind,
        String name,
        List<CommandOption> options,
        Function<Input, CompletableFuture<Reply>> reply,
        boolean isReport) {
    public enum Kind {
        SLASH_COMMAND,
        /** An entry in the menu of a member. */
        MENU,
        BUTTON
    }

    public static Handler command(String name, Function<Input, Reply> reply, CommandOption... options) {
        return waitingCommand(name, reply.andThen(CompletableFuture::completedFuture), options);
    }

    /** For a reply that has to wait for Discord. */
    static Handler waitingCommand(
            String name, Function<Input, CompletableFuture<Reply>> reply, CommandOption... options) {
        return new Handler(Kind.SLASH_COMMAND, name, List.of(options), reply, false);
    }

    static Handler report(String name, Function<Input, CompletableFuture<Reply>> reply, CommandOption... options) {
        return new Handler(Kind.SLASH_COMMAND, name, List.of(options), reply, true);
    }

    static Handler menu(String name, Function<Input, Reply> reply) {
        return new Handler(Kind.MENU, name, List.of(), reply.andThen(CompletableFuture::completedFuture), false);
    }

    static Handler button(Action action, BiFunction<Input, ButtonId, Reply> reply) {
        return waitingButton(action, reply.andThen(CompletableFuture::completedFuture));
    }

    static Handler waitingButton(Action action, BiFunction<Input, ButtonId, CompletableFuture<Reply>> reply) {
        return new Handler(
                Kind.BUTTON,
                action.name(),
                List.of(),
                input -> {
                    if (action.needsRightToSend() && !input.maySend()) {
                        throw Reason.MAY_NOT_SEND.refusal();
                    }
                    return reply.apply(input, input.button().orElseThrow());
                },
                false);
    }
}
