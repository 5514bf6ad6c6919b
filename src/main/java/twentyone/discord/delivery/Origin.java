package twentyone.discord.delivery;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.interactions.components.ComponentInteraction;
import net.dv8tion.jda.api.requests.ErrorResponse;
import twentyone.discord.runtime.Failures;
import twentyone.session.Place;

/**
 * The interaction that a reply answers.
 *
 * @param receivedNanos when it arrived, by {@link System#nanoTime}
 * @param botMayPost whether the bot is a member there, with the permissions to post
 */
public record Origin(IReplyCallback event, Place place, long receivedNanos, boolean botMayPost) {
    /** Discord accepts no answer after three seconds, so there is no point in starting one much later than this. */
    private static final Duration LAST_ATTEMPT = Duration.ofMillis(2800);

    /** The time of the last attempt to answer, by the host's clock, as JDA wants it. */
    long deadline() {
        return System.currentTimeMillis()
                + LAST_ATTEMPT.minusNanos(System.nanoTime() - receivedNanos).toMillis();
    }

    ComponentInteraction tap() {
        return (ComponentInteraction) event;
    }

    /** After a failed answer, the event's own hook refuses everything, although its token may still be valid. */
    InteractionHook hook() {
        return InteractionHook.from(event.getJDA(), event.getToken());
    }

    /** The new message that the answer became. */
    CompletableFuture<Message> created(CompletableFuture<InteractionHook> answer) {
        return orAnsweredBefore(answer.thenCompose(hook -> {
            Message message =
                    hook.hasCallbackResponse() ? hook.getCallbackResponse().getMessage() : null;
            return message == null ? fetchAnswer() : completedFuture(message);
        }));
    }

    /** The message that the answer edited. */
    CompletableFuture<Message> edited(CompletableFuture<InteractionHook> answer) {
        return orAnsweredBefore(answer.thenApply(hook -> tap().getMessage()));
    }

    /** Discord gives either error if the interaction has been answered, by our own first try or by another process. */
    private CompletableFuture<Message> orAnsweredBefore(CompletableFuture<Message> answer) {
        return answer.exceptionallyCompose(failure -> Failures.is(
                        failure, ErrorResponse.INTERACTION_ALREADY_ACKNOWLEDGED, ErrorResponse.UNKNOWN_INTERACTION)
                ? fetchAnswer()
                        .thenCompose(message -> isApology(message) ? failedFuture(failure) : completedFuture(message))
                : failedFuture(failure));
    }

    /** A private message without buttons is not a board: another process has answered "busy". */
    private static boolean isApology(Message message) {
        return message.isEphemeral() && message.getComponents().isEmpty();
    }

    private CompletableFuture<Message> fetchAnswer() {
        return hook().retrieveOriginal().timeout(3, TimeUnit.SECONDS).submit();
    }
}
