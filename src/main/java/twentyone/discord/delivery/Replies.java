package twentyone.discord.delivery;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;
import static java.util.function.Predicate.not;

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
import org.jspecify.annotations.Nullable;
import twentyone.discord.runtime.FailureLog;
import twentyone.discord.runtime.Failures;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.runtime.Meters;
import twentyone.discord.view.NoticeView;
import twentyone.discord.view.Pings;
import twentyone.service.InvitationService;
import twentyone.session.Phase;
import twentyone.session.Place;
import twentyone.session.Session;
import twentyone.text.Text;

/**
 * Answers an interaction, normally with one request. A stored move is never undone: if its answer fails, the board is
 * posted to the channel instead.
 *
 * <p>Concurrency: it has no state. Each answer is one chain of futures, whose steps run on the thread that received the
 * previous response. They never block, and they hand any database work to the lane.
 */
public final class Replies {
    /** Discord accepts no answer after three seconds, so there is no point in starting one much later than this. */
    private static final Duration LAST_ATTEMPT = Duration.ofMillis(2800);

    /** Discord gives either error if the interaction has been answered, by our own first try or by another process. */
    private static final Set<ErrorResponse> MAYBE_ANSWERED =
            EnumSet.of(ErrorResponse.INTERACTION_ALREADY_ACKNOWLEDGED, ErrorResponse.UNKNOWN_INTERACTION);

    private final Boards boards;
    private final ChannelRoutes routes;
    private final CommandMentions mentions;
    private final InvitationService invitations;
    private final Lanes lanes;
    private final Meters meters;
    private final FailureLog log;

    @Inject
    Replies(
            Boards boards,
            ChannelRoutes routes,
            CommandMentions mentions,
            InvitationService invitations,
            Lanes lanes,
            Meters meters,
            FailureLog log) {
        this.boards = boards;
        this.routes = routes;
        this.mentions = mentions;
        this.invitations = invitations;
        this.lanes = lanes;
        this.meters = meters;
        this.log = log;
    }

    /** Completes when the reply has been sent or given up, and whatever follows from that is done. */
    public CompletableFuture<Void> send(IReplyCallback event, Place place, long receivedNanos, Reply reply) {
        Optional<ComponentInteraction> edited =
                event instanceof ComponentInteraction tap && isEdit(reply, tap.getMessageIdLong())
                        ? Optional.of(tap)
                        : Optional.empty();
        MessageCreateData message = mentions.link(
                reply instanceof Reply.Board board
                        ? boards.draw(board.session(), board.pings())
                        : ((Reply.Drawn) reply).message());
        RestAction<InteractionHook> request = edited.isPresent()
                ? edited.get().editMessage(Pings.asEdit(message))
                : event.reply(message).setEphemeral(reply instanceof Reply.Private || reply instanceof Reply.Pending);
        long millisLeft =
                LAST_ATTEMPT.minusNanos(System.nanoTime() - receivedNanos).toMillis();
        CompletableFuture<InteractionHook> answer = request.deadline(System.currentTimeMillis() + millisLeft)
                .submit()
                .whenComplete((hook, failure) -> report(failure));

        if (reply instanceof Reply.Board board) {
            CompletableFuture<Void> noted =
                    boards.track(board.session(), showBoard(event, board, messageOf(event, answer, edited)));
            // An edit pings nobody, so a new board follows. We edited first only to get a token that can shrink the old
            // one.
            return edited.isPresent() && !board.pings().isEmpty()
                    ? noted.thenCompose(
                            done -> boards.track(board.session(), boards.post(board.session(), board.pings())))
                    : noted;
        }
        if (reply instanceof Reply.EditThenPost next) {
            return postAfter(event, answer.handle((hook, failure) -> null), next.session(), next.pings());
        }
        if (reply instanceof Reply.Card card) {
            return messageOf(event, answer, edited)
                    .handle((sent, failure) -> Optional.ofNullable(sent).filter(not(Message::isEphemeral)))
                    .thenCompose(seen -> seen.isPresent()
                            ? replaceOlder(event, place, card, seen.get())
                            : lanes.run(place, card.undo()));
        }
        if (reply instanceof Reply.Pending pending) {
            // Nothing waits for this, because it may take longer than the process lives.
            var unused = answer.thenCompose(hook -> pending.done()
                    .thenCompose(done -> hook.editOriginal(Pings.asEdit(done)).submit()));
        }
        return answer.handle((hook, failure) -> null);
    }

    /** Posts a result that the member could not be told before, as soon as their interaction has been answered. */
    public CompletableFuture<Void> postOwed(IReplyCallback event, CompletableFuture<Void> answered, Session result) {
        return boards.isSending(result.id()) ? answered : postAfter(event, answered, result, Pings.NOBODY);
    }

    private CompletableFuture<Void> postAfter(
            IReplyCallback event, CompletableFuture<Void> answered, Session session, List<Long> pings) {
        return boards.track(session, answered.thenCompose(done -> {
            routes.keepToken(session, newHook(event));
            return boards.post(session, pings);
        }));
    }

    private CompletableFuture<Void> replaceOlder(IReplyCallback event, Place place, Reply.Card card, Message sent) {
        routes.keepToken(sent, newHook(event));
        // Until the card is noted, no newer one shrinks it, so this edit cannot undo that.
        return Pings.editForNames(card.message())
                .map(edit -> newHook(event)
                        .editOriginal(edit)
                        .timeout(3, TimeUnit.SECONDS)
                        .submit()
                        .exceptionally(failure -> sent))
                .orElse(completedFuture(sent))
                .thenCompose(named -> lanes.call(place, () -> card.shown().apply(sent.getIdLong())))
                .thenAccept(older ->
                        older.forEach((message, rest) -> routes.shrinkCard(place, card.withoutBot(), message, rest)));
    }

    private boolean isEdit(Reply reply, long tapped) {
        return reply instanceof Reply.Edit
                || reply instanceof Reply.Pending
                || reply instanceof Reply.EditThenPost
                || (reply instanceof Reply.Board board && boards.replacesTapped(board, tapped));
    }

    /** The id of the message that shows the board: the answer, or else a post in its place. */
    private CompletableFuture<Long> showBoard(
            IReplyCallback event, Reply.Board board, CompletableFuture<Message> answer) {
        Session session = board.session();
        return answer.thenApply(message -> {
                    long id = TokenRoute.requireSeenByPlayers(session, message);
                    routes.answered(session, message, newHook(event));
                    return id;
                })
                .exceptionallyCompose(unseen -> {
                    // A session has the id of the interaction that opened it.
                    boolean isNewInvitation = session.phase() == Phase.OPEN && session.id() == event.getIdLong();
                    if (isNewInvitation && Failures.unwrap(unseen) instanceof TokenRoute.MadePrivate) {
                        return withdrawHidden(event, session).thenCompose(done -> failedFuture(unseen));
                    }
                    routes.playedIn(session.place());
                    return boards.post(session, board.pings());
                });
    }

    /** Nobody could ever accept an invitation that only its sender can see. */
    private CompletableFuture<?> withdrawHidden(IReplyCallback event, Session invitation) {
        MessageCreateData why =
                NoticeView.draw(Text.of(event.getUserLocale().getLocale()).get("invitation.hidden"));
        return lanes.call(invitation.place(), () -> invitations.withdrawHidden(invitation))
                .thenCompose(withdrawn -> withdrawn
                        ? newHook(event).editOriginal(Pings.asEdit(why)).submit()
                        : completedFuture(null));
    }

    /** The message that the answer created or edited. */
    private static CompletableFuture<Message> messageOf(
            IReplyCallback event, CompletableFuture<InteractionHook> answer, Optional<ComponentInteraction> edited) {
        return answer.thenCompose(hook ->
                        edited.isPresent() ? completedFuture(edited.get().getMessage()) : newMessage(hook))
                .exceptionallyCompose(failure -> MAYBE_ANSWERED.contains(Failures.reason(failure))
                        ? fetchOriginal(newHook(event))
                                .thenCompose(message ->
                                        isApology(message) ? failedFuture(failure) : completedFuture(message))
                        : failedFuture(failure));
    }

    /** A private message without buttons is not a board: another process has answered "busy". */
    private static boolean isApology(Message message) {
        return message.isEphemeral() && message.getComponents().isEmpty();
    }

    private static CompletableFuture<Message> newMessage(InteractionHook hook) {
        Message message =
                hook.hasCallbackResponse() ? hook.getCallbackResponse().getMessage() : null;
        return message == null ? fetchOriginal(hook) : completedFuture(message);
    }

    private static CompletableFuture<Message> fetchOriginal(InteractionHook hook) {
        return hook.retrieveOriginal().timeout(3, TimeUnit.SECONDS).submit();
    }

    private void report(@Nullable Throwable failure) {
        if (failure != null && Failures.reason(failure) != ErrorResponse.INTERACTION_ALREADY_ACKNOWLEDGED) {
            meters.replyFailed();
            log.warn("A reply failed", failure);
        }
    }

    /** After a failed answer, the event's own hook refuses everything, although its token may still be valid. */
    private static InteractionHook newHook(IReplyCallback event) {
        return InteractionHook.from(event.getJDA(), event.getToken());
    }
}
