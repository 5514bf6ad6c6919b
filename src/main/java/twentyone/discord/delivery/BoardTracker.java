package twentyone.discord.delivery;

import static java.util.concurrent.CompletableFuture.failedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.Multiset;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import twentyone.discord.runtime.FailureLog;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.view.Pings;
import twentyone.discord.view.SessionView;
import twentyone.service.ShownBoards;
import twentyone.session.Display;
import twentyone.session.Phase;
import twentyone.session.Session;

/**
 * Decides which message is a session's board: the newest that has shown it. Every older one shrinks to a line.
 *
 * <p>Requests land in any order, and two processes may be sending them. That is safe because message ids only grow: a
 * message that has been replaced is never the board again, so no edit that retires it can come too late.
 */
@Singleton
final class BoardTracker {

    /** What a board shows, as far as it matters whether that is up to date. */
    private record Moment(long session, Phase phase, int ply, List<Long> lobby) {
        static Moment of(Session session) {
            return new Moment(
                    session.id(),
                    session.phase(),
                    session.game().ply(),
                    session.phase().hasGame() ? List.of() : session.members());
        }
    }

    private final ShownBoards games;
    private final Lanes lanes;
    private final ChannelRoutes routes;
    private final FailureLog log;

    /** The boards that have been sent and not yet noted. */
    private final Multiset<Moment> underWay = ConcurrentHashMultiset.create();

    /** What each session's board is known to show. */
    private final Cache<Long, Moment> onBoard =
            Caffeine.newBuilder().maximumSize(20_000).executor(Runnable::run).build();

    @Inject
    BoardTracker(ShownBoards games, Lanes lanes, ChannelRoutes routes, FailureLog log) {
        this.games = games;
        this.lanes = lanes;
        this.routes = routes;
        this.log = log;
    }

    /** A tap can overtake the news that its message has appeared, so one that is newer than the known board counts. */
    boolean isBoard(Session session, long message) {
        return message >= session.board();
    }

    boolean hasNewerBoard(Session session, long tapped) {
        return !isBoard(session, tapped) && !underWay.contains(Moment.of(session));
    }

    /** Whether that is the board, and the tap on it the only way left to change it. */
    boolean isOutOfReach(Session session, long tapped) {
        return tapped == session.board() && !routes.canEdit(session, tapped);
    }

    /** Whether no message shows the session as it is now, and none is about to. */
    boolean isLost(Session session, long tapped) {
        Moment known = onBoard.getIfPresent(session.id());
        if (known != null) {
            return !known.equals(Moment.of(session)) && !underWay.contains(Moment.of(session));
        }
        // Since a restart, all there is to go by is that the newest board still had an outdated button.
        return isBoard(session, tapped)
                && (!session.isLive() || session.timing().display() == Display.UNSEEN)
                && !underWay.contains(Moment.of(session));
    }

    /** Sees a board through: notes the message that it became, or that it became none. */
    CompletableFuture<Void> follow(Session drawn, CompletableFuture<Long> delivery) {
        underWay.add(Moment.of(drawn));
        AtomicBoolean landed = new AtomicBoolean();
        Runnable land = () -> underWay.remove(Moment.of(drawn), landed.getAndSet(true) ? 0 : 1);
        return delivery.<Runnable>handle((message, failure) ->
                        failure == null ? () -> shown(drawn, message, false) : () -> notShown(drawn, failure))
                .thenCompose(note -> lanes.run(drawn.place(), () -> {
                    // On the lane, so that the next note does not wait for a board that has already been noted.
                    land.run();
                    note.run();
                }))
                .whenComplete((done, failure) -> land.run());
    }

    /** Brings the board up to date where it stands. */
    CompletableFuture<Void> redraw(Session session) {
        return redraw(session, session.board());
    }

    /** Puts what could not be posted on the board instead. */
    CompletableFuture<Long> overwrite(Session session, MessageCreateData message) {
        return routes.edit(session, session.board(), message);
    }

    private CompletableFuture<Void> redraw(Session session, long board) {
        if (board == 0) {
            return failedFuture(new IllegalStateException("The session has never been shown"));
        }
        return routes.edit(session, board, SessionView.draw(session, Pings.NOBODY))
                .thenCompose(message -> lanes.run(session.place(), () -> shown(session, message, true)));
    }

    private void shown(Session drawn, long message, boolean wasRedraw) {
        Session now = games.shown(drawn, message).orElse(drawn);
        if (Moment.of(now).equals(Moment.of(drawn))) {
            onBoard.put(now.id(), Moment.of(now));
        }
        if (message != now.board()) {
            retire(drawn, Math.min(message, now.board()));
        }
        if (boardMayLag(drawn, message, wasRedraw, now)) {
            var unused = redraw(now, Math.max(message, now.board()));
        }
    }

    private boolean boardMayLag(Session drawn, long message, boolean wasRedraw, Session now) {
        boolean current = Moment.of(now).equals(Moment.of(drawn));
        if (message < now.board()) {
            // The latest move went to a message that had just been replaced.
            return current;
        }
        if (message > now.board()) {
            // If the current board is under way, its arrival will put this right.
            return !current && !underWay.contains(Moment.of(now));
        }
        // In a game each tap needs the edit before it, so those land in order. Redraws and a lobby's taps need not.
        return !current && (wasRedraw || !now.phase().hasGame());
    }

    private void notShown(Session session, Throwable failure) {
        log.warn("A board could not be shown in channel " + session.place().channel(), failure);
        if (session.isOwed()) {
            // Without the bot, a tap on that board may be a player's only way to the result.
            if (!routes.hasOnlyTokens(session)) {
                retire(session, session.board());
            }
            if (routes.mayNotPost(session)) {
                games.park(session);
            }
        }
    }

    /** This only tidies up, so nothing need wait for it or mind if it fails. */
    private void retire(Session session, long message) {
        if (message != 0) {
            var unused = routes.edit(session, message, SessionView.replaced(session));
        }
    }
}
