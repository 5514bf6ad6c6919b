package twentyone.discord.delivery;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import jakarta.inject.Inject;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.interactions.components.ComponentInteraction;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import net.dv8tion.jda.api.utils.messages.MessageEditData;
import twentyone.discord.runtime.FailureLog;
import twentyone.discord.runtime.Failures;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.runtime.Meters;
import twentyone.session.Place;
import twentyone.session.Session;

/** Answers an interaction with one request. A stored move is never rolled back: if that fails, its board is posted. */
public final class ReplySender {
    /** Discord takes no answer after three seconds, so there is no point in starting one much later. */
    private static final Duration LAST_ATTEMPT = Duration.ofMillis(2800);

    /** Discord gives either for an interaction that has its answer: from our own first try, or from another process. */
    private static final Set<ErrorResponse> MAYBE_ANSWERED =
            EnumSet.of(ErrorResponse.INTERACTION_ALREADY_ACKNOWLEDGED, ErrorResponse.UNKNOWN_INTERACTION);

    private final BoardTracker tracker;
    private final BoardPoster poster;
    private final ChannelRoutes routes;
    private final HiddenInvitations hidden;
    private final CommandMentions mentions;
    private final Lanes lanes;
    private final Meters meters;
    private final FailureLog log;

    @Inject
    ReplySender(
            BoardTracker tracker,
            BoardPoster poster,
            ChannelRoutes routes,
            HiddenInvitations hidden,
            CommandMentions mentions,
            Lanes lanes,
            Meters meters,
            FailureLog log) {
        this.tracker = tracker;
        this.poster = poster;
        this.routes = routes;
        this.hidden = hidden;
        this.mentions = mentions;
        this.lanes = lanes;
        this.meters = meters;
        this.log = log;
    }

    /** The first is the reply, and the others follow it. */
    public CompletableFuture<?> send(IReplyCallback event, Place place, long receivedNanos, List<Reply> replies) {
        Reply first = replies.get(0);
        Optional<ComponentInteraction> edit = tapToEdit(event, first);
        MessageCreateData message = mentions.link(first.message());
        RestAction<InteractionHook> request = edit.isPresent()
                ? edit.get().editMessage(MessageEditData.fromCreateData(message))
                : event.reply(message).setEphemeral(first.kind() == Reply.Kind.PRIVATE);
        long millisLeft =
                LAST_ATTEMPT.minusNanos(System.nanoTime() - receivedNanos).toMillis();
        CompletableFuture<InteractionHook> answer =
                request.deadline(System.currentTimeMillis() + millisLeft).submit();
        CompletableFuture<InteractionHook> hook = answer.exceptionally(failure -> {
            report(failure);
            // After a failure the event's own hook refuses everything, though the token may be good.
            return rebuiltHook(event);
        });

        CompletableFuture<?> sent = hook;
        if (first.session() != null || first.undo() != null) {
            sent = seeThrough(event, place, first, messageOf(event, answer, edit));
        }
        if (edit.isPresent() && !first.pings().isEmpty()) {
            // An edit pings nobody, but it has given us a token that can shrink this board.
            sent = sent.thenCompose(done -> poster.postAndFollow(requireNonNull(first.session()), first.pings()));
        }
        for (Reply later : replies.subList(1, replies.size())) {
            sent = sent.thenCompose(done -> hook).thenCompose(usable -> poster.followUp(usable, later));
        }
        return sent.whenComplete((done, failure) -> replies.forEach(poster::release));
    }

    private Optional<ComponentInteraction> tapToEdit(IReplyCallback event, Reply reply) {
        return event instanceof ComponentInteraction tap && replaces(reply, tap.getMessageIdLong())
                ? Optional.of(tap)
                : Optional.empty();
    }

    private boolean replaces(Reply reply, long tapped) {
        Session session = reply.session();
        if (reply.kind() == Reply.Kind.IN_PLACE) {
            return session == null || tracker.isBoard(session, tapped);
        }
        return session != null && tracker.isOutOfReach(session, tapped);
    }

    /** Does what follows from a message having been seen, or not. */
    private CompletableFuture<Void> seeThrough(
            IReplyCallback event, Place place, Reply reply, CompletableFuture<Message> message) {
        Session drawn = reply.session();
        if (drawn == null) {
            return message.thenAccept(Audience::seenByAll)
                    .exceptionallyCompose(unseen -> lanes.run(place, requireNonNull(reply.undo())));
        }
        return tracker.follow(
                drawn,
                message.thenApply(board -> {
                            long id = Audience.seenBy(drawn, board);
                            routes.answered(drawn, board, rebuiltHook(event));
                            return id;
                        })
                        .exceptionallyCompose(unseen -> HiddenInvitations.isOne(drawn, event, unseen)
                                ? hidden.withdraw(drawn, event).thenCompose(told -> failedFuture(unseen))
                                : poster.postInstead(reply)));
    }

    private static CompletableFuture<Message> messageOf(
            IReplyCallback event, CompletableFuture<InteractionHook> answer, Optional<ComponentInteraction> edit) {
        return answer.thenCompose(
                        hook -> edit.isPresent() ? completedFuture(edit.get().getMessage()) : newMessage(hook))
                .exceptionallyCompose(failure -> MAYBE_ANSWERED.contains(Failures.reason(failure))
                        ? original(rebuiltHook(event))
                                // One with no buttons that is private is another process saying "busy".
                                .thenCompose(message -> message.isEphemeral()
                                                && message.getComponents().isEmpty()
                                        ? failedFuture(failure)
                                        : completedFuture(message))
                        : failedFuture(failure));
    }

    private static CompletableFuture<Message> newMessage(InteractionHook hook) {
        Message message =
                hook.hasCallbackResponse() ? hook.getCallbackResponse().getMessage() : null;
        return message == null ? original(hook) : completedFuture(message);
    }

    private static CompletableFuture<Message> original(InteractionHook hook) {
        return hook.retrieveOriginal().timeout(3, TimeUnit.SECONDS).submit();
    }

    private void report(Throwable failure) {
        if (Failures.reason(failure) != ErrorResponse.INTERACTION_ALREADY_ACKNOWLEDGED) {
            meters.replyFailed();
            log.warn("A reply failed", failure);
        }
    }

    private static InteractionHook rebuiltHook(IReplyCallback event) {
        return InteractionHook.from(event.getJDA(), event.getToken());
    }
}
