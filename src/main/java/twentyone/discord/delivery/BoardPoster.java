package twentyone.discord.delivery;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.failedFuture;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import twentyone.discord.runtime.Backlog;
import twentyone.discord.runtime.Failures;
import twentyone.discord.view.Pings;
import twentyone.discord.view.SessionView;
import twentyone.session.Phase;
import twentyone.session.Session;

/** Gets boards into their channels where no reply can. */
@Singleton
public final class BoardPoster {
    private final ChannelRoutes routes;
    private final BoardTracker tracker;
    private final Backlog backlog;

    /** The sessions that are being announced, and must not be a second time. */
    private final Set<Long> announcing = ConcurrentHashMap.newKeySet();

    @Inject
    BoardPoster(ChannelRoutes routes, BoardTracker tracker, Backlog backlog) {
        this.routes = routes;
        this.tracker = tracker;
        this.backlog = backlog;
    }

    /** Shows a change that no interaction in its channel brought about. */
    public void announce(Session session) {
        if (isPlayed(session)) {
            backlog.track(postAndFollow(session, Pings.concerned(session)));
            return;
        }
        redraw(session);
    }

    /** The reply that a late tap gets in place of a refusal, if the game would otherwise have no board to play on. */
    public Optional<Reply> bringBack(Session session, long tapped, long member) {
        if (announcing.contains(session.id())) {
            return Optional.empty();
        }
        if (tracker.isLost(session, tapped)) {
            return Optional.of(
                    isPlayed(session)
                            ? Reply.newBoard(session, Pings.after(session, member))
                            : Reply.sameBoard(session));
        }
        if (session.phase() == Phase.PLAYING && tracker.hasNewerBoard(session, tapped)) {
            // Why would they tap there? The newer board may have been deleted.
            redraw(session);
        }
        return Optional.empty();
    }

    private void redraw(Session session) {
        boolean isNeeded = session.phase() == Phase.LAPSED || session.phase() == Phase.PLAYING;
        var unused = tracker.redraw(session)
                .exceptionallyCompose(failure -> isNeeded && Failures.reason(failure) == ErrorResponse.UNKNOWN_MESSAGE
                        ? postAndFollow(session, Pings.NOBODY)
                        : failedFuture(failure));
    }

    private static boolean isPlayed(Session session) {
        return session.phase() == Phase.PLAYING || session.phase() == Phase.FINISHED;
    }

    public boolean isAnnouncing(long session) {
        return announcing.contains(session);
    }

    /** The owed results that nobody else is sending. Each is the caller's until it is released. */
    public List<Reply> takeOver(List<Session> owed) {
        return owed.stream()
                .filter(session -> announcing.add(session.id()))
                .map(session -> Reply.newBoard(session, Pings.NOBODY))
                .toList();
    }

    void release(Reply reply) {
        if (reply.session() != null && reply.session().isOwed()) {
            announcing.remove(reply.session().id());
        }
    }

    CompletableFuture<Void> followUp(InteractionHook hook, Reply board) {
        return tracker.follow(
                requireNonNull(board.session()),
                hook.sendMessage(board.message())
                        .submit()
                        .thenApply(message -> Audience.seenBy(requireNonNull(board.session()), message)));
    }

    /** Posts the board of a reply that failed. */
    CompletableFuture<Long> postInstead(Reply board) {
        Session session = requireNonNull(board.session());
        routes.playedIn(session.place());
        announcing.add(session.id());
        return post(session, board.message()).whenComplete((message, failure) -> announcing.remove(session.id()));
    }

    CompletableFuture<Void> postAndFollow(Session session, List<Long> pings) {
        announcing.add(session.id());
        return tracker.follow(session, post(session, SessionView.draw(session, pings)))
                .whenComplete((done, failure) -> announcing.remove(session.id()));
    }

    /** A token that has no follow-up left can still edit. */
    private CompletableFuture<Long> post(Session session, MessageCreateData message) {
        return routes.post(session, message)
                .exceptionallyCompose(failure ->
                        routes.hasOnlyTokens(session) ? tracker.overwrite(session, message) : failedFuture(failure));
    }
}
