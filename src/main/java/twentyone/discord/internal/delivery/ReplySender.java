package twentyone.discord.internal.delivery;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.interactions.components.ComponentInteraction;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.utils.messages.MessageEditData;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.discord.internal.runtime.Failures;
import twentyone.discord.internal.runtime.Lanes;
import twentyone.session.Place;
import twentyone.session.Session;

/** Answers an interaction with one request. A stored move is never rolled back: if that fails, its board is posted. */
public final class ReplySender {
    private static final Logger LOG = LoggerFactory.getLogger(ReplySender.class);

    /** Discord takes no answer after three seconds, so there is no point in starting one much later. */
    private static final Duration LAST_ATTEMPT = Duration.ofMillis(2800);

    private final BoardTracker tracker;
    private final BoardPoster poster;
    private final ChannelRoutes routes;
    private final Lanes lanes;

    @Inject
    ReplySender(BoardTracker tracker, BoardPoster poster, ChannelRoutes routes, Lanes lanes) {
        this.tracker = tracker;
        this.poster = poster;
        this.routes = routes;
        this.lanes = lanes;
    }

    /** The first is the reply, and the others follow it. */
    public CompletableFuture<?> send(IReplyCallback event, Place place, long receivedNanos, List<Reply> replies) {
        Reply first = replies.get(0);
        OptionalLong edited = messageToEdit(event, first);
        RestAction<InteractionHook> request = edited.isPresent()
                ? ((ComponentInteraction) event).editMessage(MessageEditData.fromCreateData(first.message()))
                : event.reply(first.message()).setEphemeral(first.kind() == Reply.Kind.PRIVATE);
        long millisLeft =
                LAST_ATTEMPT.minusNanos(System.nanoTime() - receivedNanos).toMillis();
        CompletableFuture<InteractionHook> answer =
                request.deadline(System.currentTimeMillis() + millisLeft).submit();

        // After a failure the event's own hook refuses everything, though the token may be good.
        CompletableFuture<InteractionHook> hook = answer.exceptionally(failure -> rebuiltHook(event));
        Session drawn = first.session();
        Runnable undo = first.undo();
        CompletableFuture<?> sent = hook;
        if (drawn != null) {
            sent = tracker.follow(
                    drawn,
                    messageOf(event, answer, edited)
                            .thenApply(message -> routes.answered(drawn, message, rebuiltHook(event)))
                            .exceptionallyCompose(failure -> postInstead(first, failure)));
        } else if (undo != null) {
            sent = messageOf(event, answer, edited)
                    .thenRun(() -> {})
                    .exceptionallyCompose(failure -> lanes.run(place, undo));
        }
        for (Reply later : replies.subList(1, replies.size())) {
            sent = sent.thenCompose(done -> hook).thenCompose(usable -> poster.followUp(usable, later));
        }
        return sent.whenComplete((done, failure) -> replies.forEach(poster::release));
    }

    private OptionalLong messageToEdit(IReplyCallback event, Reply reply) {
        return reply.kind() == Reply.Kind.IN_PLACE
                        && event instanceof ComponentInteraction tap
                        && (reply.session() == null || tracker.isBoard(reply.session(), tap.getMessageIdLong()))
                ? OptionalLong.of(tap.getMessageIdLong())
                : OptionalLong.empty();
    }

    /** The message that the answer became. Fails if there is none for the channel to see. */
    private static CompletableFuture<Long> messageOf(
            IReplyCallback event, CompletableFuture<InteractionHook> answer, OptionalLong edited) {
        return answer.thenCompose(hook -> edited.isPresent() ? completedFuture(edited.getAsLong()) : newMessage(hook))
                // That may be our own first try, whose response was lost, or another process saying "busy".
                .exceptionallyCompose(failure ->
                        Failures.reason(failure) == ErrorResponse.INTERACTION_ALREADY_ACKNOWLEDGED
                                ? rebuiltHook(event)
                                        .retrieveOriginal()
                                        .submit()
                                        .thenCompose(message -> message.isEphemeral()
                                                ? failedFuture(failure)
                                                : completedFuture(message.getIdLong()))
                                : failedFuture(failure));
    }

    private static CompletableFuture<Long> newMessage(InteractionHook hook) {
        Message message =
                hook.hasCallbackResponse() ? hook.getCallbackResponse().getMessage() : null;
        return (message == null ? hook.retrieveOriginal().submit() : completedFuture(message))
                .thenApply(Message::getIdLong);
    }

    private CompletableFuture<Long> postInstead(Reply board, Throwable failure) {
        LOG.warn("A reply failed, so its board is being posted: {}", Failures.describe(failure));
        return poster.postInstead(board);
    }

    private static InteractionHook rebuiltHook(IReplyCallback event) {
        return InteractionHook.from(event.getJDA(), event.getToken());
    }
}
