package twentyone.discord.delivery;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import jakarta.inject.Inject;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.interactions.components.ComponentInteraction;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.requests.RestAction;
import twentyone.discord.runtime.FailureLog;
import twentyone.discord.runtime.Failures;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.runtime.Meters;
import twentyone.discord.view.Draft;
import twentyone.discord.view.NoticeView;
import twentyone.discord.view.Pings;
import twentyone.service.InvitationService;
import twentyone.session.Phase;
import twentyone.session.Session;
import twentyone.text.Text;

/**
 * Answers an interaction, normally with one request. A stored move is never undone: if its answer fails, the board is
 * posted to the channel instead.
 *
 * <p>Concurrency: it has no state. Each answer is one chain of futures, whose steps run on the thread that received the
 * previous response. They never block, and they hand any database work to the lane.
 */
public record Replies(
        Boards boards,
        Cards cards,
        ChannelRoutes routes,
        CommandMentions mentions,
        InvitationService invitations,
        Lanes lanes,
        Meters meters,
        FailureLog log) {
    @Inject
    public Replies {}

    /**
     * Sends the reply, and then posts the results that are {@code owed} to the member. Completes when all that has been sent
     * or given up.
     */
    public CompletableFuture<Void> send(Origin origin, Reply reply, List<Session> owed) {
        if (reply instanceof Reply.None) {
            return completedFuture(null);
        }
        CompletableFuture<Void> sent = send(origin, reply);
        for (Session result : owed) {
            sent = boards.isSending(result.id()) ? sent : postAfter(origin, sent, result, Pings.NOBODY);
        }
        return sent;
    }

    private CompletableFuture<Void> send(Origin origin, Reply reply) {
        if (reply instanceof Reply.Board board) {
            return origin.event() instanceof ComponentInteraction tap
                            && boards.replacesTapped(board, tap.getMessageIdLong(), origin.botMayPost())
                    ? editBoard(origin, board)
                    : sendBoard(origin, board);
        } else if (reply instanceof Reply.Private note) {
            return whateverComesOf(answer(origin, note.message(), true));
        } else if (reply instanceof Reply.Public note) {
            return whateverComesOf(answer(origin, note.message(), false));
        } else if (reply instanceof Reply.Edit note) {
            return whateverComesOf(edit(origin, note.message()));
        } else if (reply instanceof Reply.EditThenPost next) {
            return postAfter(origin, whateverComesOf(edit(origin, next.message())), next.session(), next.pings());
        } else if (reply instanceof Reply.EditThenCard share) {
            return whateverComesOf(edit(origin, share.message())).thenCompose(done -> cards.post(origin, share));
        }
        return sendPending(origin, (Reply.Pending) reply);
    }

    private CompletableFuture<InteractionHook> answer(Origin origin, Draft message, boolean isPrivate) {
        IReplyCallback event = origin.event();
        return submit(origin, mentions.link(message).asNew(event::reply).setEphemeral(isPrivate));
    }

    private CompletableFuture<InteractionHook> edit(Origin origin, Draft message) {
        return submit(origin, mentions.link(message).asEdit(origin.tap()::editMessage));
    }

    private CompletableFuture<InteractionHook> submit(Origin origin, RestAction<InteractionHook> answer) {
        return answer.deadline(origin.deadline()).submit().whenComplete((hook, failure) -> {
            if (failure != null && !Failures.is(failure, ErrorResponse.INTERACTION_ALREADY_ACKNOWLEDGED)) {
                meters.replyFailed();
                log.warn("A reply failed", failure);
            }
        });
    }

    private CompletableFuture<Void> sendBoard(Origin origin, Reply.Board board) {
        return trackBoard(
                origin,
                board,
                origin.created(answer(
                        origin,
                        boards.draw(board.session(), board.pings()),
                        Audience.of(board.session()).isPrivate())));
    }

    private CompletableFuture<Void> editBoard(Origin origin, Reply.Board board) {
        Session session = board.session();
        CompletableFuture<Void> edited =
                trackBoard(origin, board, origin.edited(edit(origin, boards.draw(session, Pings.NOBODY))));
        // An edit pings nobody, so a new board follows.
        return board.pings().isEmpty()
                ? edited
                : edited.thenCompose(done -> boards.track(session, boards.post(session, board.pings())));
    }

    private CompletableFuture<Void> sendPending(Origin origin, Reply.Pending pending) {
        CompletableFuture<InteractionHook> answer = edit(origin, pending.message());
        // Nothing waits for this, because it may take longer than the process lives.
        var unused = answer.thenCompose(hook -> pending.done()
                .thenCompose(done -> done.asEdit(hook::editOriginal).submit()));
        return whateverComesOf(answer);
    }

    private CompletableFuture<Void> postAfter(
            Origin origin, CompletableFuture<Void> answered, Session session, List<Long> pings) {
        return boards.track(session, answered.thenCompose(done -> {
            routes.follow(origin, Audience.of(session));
            return boards.post(session, pings)
                    .exceptionallyCompose(unseen -> isHidden(origin, session, unseen)
                            ? withdraw(
                                    origin,
                                    session,
                                    ((TokenRoute.MadePrivate) Failures.unwrap(unseen)).messageId,
                                    unseen)
                            : failedFuture(unseen));
        }));
    }

    /** The board is the answer or, if its players do not get to see that, a post in its place. */
    private CompletableFuture<Void> trackBoard(Origin origin, Reply.Board board, CompletableFuture<Message> answer) {
        Session session = board.session();
        return boards.track(
                session,
                answer.thenApply(message -> {
                            long id = TokenRoute.requireSeenBy(Audience.of(session), message);
                            routes.answered(origin, session, message);
                            return id;
                        })
                        .exceptionallyCompose(unseen -> postInstead(origin, board, unseen)));
    }

    private CompletableFuture<Long> postInstead(Origin origin, Reply.Board board, Throwable unseen) {
        Session session = board.session();
        if (isHidden(origin, session, unseen)) {
            return withdraw(origin, session, "@original", unseen);
        }
        routes.heardFrom(origin);
        return boards.post(session, board.pings());
    }

    /** Whether it is a new invitation that only its sender can see. A session has the id of the interaction that opened it. */
    private static boolean isHidden(Origin origin, Session session, Throwable unseen) {
        return session.phase() == Phase.OPEN
                && session.id() == origin.event().getIdLong()
                && Failures.unwrap(unseen) instanceof TokenRoute.MadePrivate;
    }

    /** Nobody could ever accept such an invitation. It still fails with the reason, since it has no board. */
    private CompletableFuture<Long> withdraw(Origin origin, Session invitation, String hidden, Throwable unseen) {
        Draft why = NoticeView.draw(
                Text.of(origin.event().getUserLocale().getLocale()).get("invitation.hidden"));

        return lanes.call(invitation.place(), () -> invitations.withdrawHidden(invitation))
                .thenCompose(withdrawn -> withdrawn
                        ? why.asEdit(text -> origin.hook().editMessageById(hidden, text))
                                .submit()
                        : completedFuture(null))
                .thenCompose(done -> failedFuture(unseen));
    }

    /** Completes when the request does, and never fails. */
    private static CompletableFuture<Void> whateverComesOf(CompletableFuture<?> request) {
        return request.handle((result, failure) -> null);
    }
}
