package twentyone.discord.delivery;

import static java.util.concurrent.CompletableFuture.failedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.collect.HashBasedTable;
import com.google.common.collect.Table;
import com.google.common.collect.Tables;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.InstantSource;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import net.dv8tion.jda.api.requests.ErrorResponse;
import twentyone.discord.runtime.Backlog;
import twentyone.discord.runtime.FailureLog;
import twentyone.discord.runtime.Failures;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.runtime.Undeliverable;
import twentyone.discord.view.Draft;
import twentyone.discord.view.Pings;
import twentyone.discord.view.SessionView;
import twentyone.discord.view.Tiles;
import twentyone.service.Change;
import twentyone.service.ShownBoards;
import twentyone.session.DiscordTime;
import twentyone.session.Display;
import twentyone.session.Phase;
import twentyone.session.Schedule;
import twentyone.session.Session;

/**
 * Owns which message is a session's board. That is the newest message to have shown it, and older ones shrink to a
 * line.
 *
 * <p>Concurrency: requests reach Discord in any order, and two processes may be sending them. That is safe because
 * message ids only grow. A message that has been replaced is never the board again, so an edit that shrinks it is right
 * whenever it lands. Each message that lands is noted on the session's lane, one at a time, and compared with the
 * stored session. If the board may be out of date by then, it is drawn again.
 *
 * <p>A board is in {@code sending} from its request until it has been noted. The lane adds the board of a move before
 * it answers the next input, so a double tap never takes that board for lost. Threads that receive responses change the
 * table too, so it is synchronized.
 */
@Singleton
public final class Boards {
    /** Enough of a session to tell whether a board is up to date. */
    private record Position(Phase phase, int ply, List<Long> lobby) {
        static Position of(Session session) {
            return new Position(
                    session.phase(), session.game().ply(), session.phase().hasGame() ? List.of() : session.members());
        }
    }

    private static final int FIRST_RETRY_SECONDS = 5;
    private static final int LONGEST_RETRY_SECONDS = 600;

    private final DiscordTime time;
    private final InstantSource clock;
    private final ShownBoards shown;
    private final ChannelRoutes routes;
    private final Tiles tiles;
    private final Lanes lanes;
    private final Backlog backlog;
    private final FailureLog log;

    /** By session and request, the boards that have been sent and not yet noted. These must never be evicted. */
    private final Table<Long, CompletableFuture<Long>, Position> sending =
            Tables.synchronizedTable(HashBasedTable.create());

    /** For each session whose ping keeps failing, the seconds that it last waited. */
    private final Cache<Long, Integer> pingWaits = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofSeconds(2L * LONGEST_RETRY_SECONDS))
            .executor(Runnable::run)
            .build();

    /** What each session's board is known to show. */
    private final Cache<Long, Position> onBoard =
            Caffeine.newBuilder().maximumSize(20_000).executor(Runnable::run).build();

    @Inject
    Boards(
            ShownBoards shown,
            ChannelRoutes routes,
            Tiles tiles,
            Lanes lanes,
            Backlog backlog,
            FailureLog log,
            DiscordTime time,
            InstantSource clock) {
        this.time = time;
        this.clock = clock;
        this.shown = shown;
        this.routes = routes;
        this.tiles = tiles;
        this.lanes = lanes;
        this.backlog = backlog;
        this.log = log;
    }

    /** Shows a change that no reply will show, once it is committed. */
    public void announce(Session session) {
        lanes.afterCommit(() -> {
            if (!deservesNewMessage(session)) {
                redrawOrPost(session);
            } else if (!session.isOwed() || !sending.row(session.id()).containsValue(Position.of(session))) {
                backlog.track(track(session, post(session, Pings.concerned(session))));
            }
        });
    }

    /** Shows that the displaced games are closed, and returns the session that displaced them. */
    public Session announceDisplaced(Change change) {
        change.displaced().forEach(this::announce);
        return change.session();
    }

    /** Whether {@link #announce} could edit the board. One that is still on its way is brought up to date when it lands. */
    public boolean canRedraw(Session session) {
        return session.board() == 0 || routes.canEdit(Audience.of(session), session.board());
    }

    /** For a tap that came too late: the board to answer with instead of a refusal, if no message is up to date. */
    public Optional<Reply> bringBack(Session session, long tapped, long member) {
        if (isSending(session.id())) {
            return Optional.empty();
        }
        if (isLost(session, tapped)) {
            return Optional.of(
                    deservesNewMessage(session)
                            ? Reply.newBoard(session, Pings.after(session, member))
                            : Reply.sameBoard(session));
        }
        if (session.phase() == Phase.PLAYING && !isBoard(session, tapped)) {
            // They may have tapped an old board because the newest one was deleted.
            redrawOrPost(session);
        }
        return Optional.empty();
    }

    /** Whether a board is known to have shown the session as it is now. */
    public boolean hasShown(Session session) {
        return session.timing().display() != Display.UNSEEN
                || Position.of(session).equals(onBoard.getIfPresent(session.id()));
    }

    public boolean isSending(long session) {
        return sending.containsRow(session);
    }

    /**
     * Whether to answer by editing the tapped message. A board that is meant to be new then follows as a post. That is how a
     * slow duel stays one message, and how we get a token for a message that we could not edit otherwise.
     */
    boolean replacesTapped(Reply.Board reply, long tapped, boolean botMayPost) {
        Session session = reply.session();
        return reply.inPlace()
                ? isBoard(session, tapped)
                : tapped == session.board()
                        && ((session.isSlow() && botMayPost) || !routes.canEdit(Audience.of(session), tapped));
    }

    Draft draw(Session session, List<Long> pings) {
        Draft board = SessionView.draw(session.shiftedBy(time.aheadOf(clock)), pings, tiles);
        boolean isReminder = session.hasClock() && session.timing().display() == Display.REMINDED;
        return isReminder
                ? SessionView.asReminder(board, session, Duration.between(clock.instant(), Schedule.deadline(session)))
                : board;
    }

    /** Posts a board. Where only tokens reach the channel and none can post any more, it edits the current board. */
    CompletableFuture<Long> post(Session session, List<Long> pings) {
        Audience audience = Audience.of(session);
        Draft message = draw(session, pings);
        // A game has one result, so its id is the same nonce even after a crash.
        long nonce = session.phase() == Phase.FINISHED
                ? session.id()
                : UUID.randomUUID().getMostSignificantBits();
        return routes.post(audience, message, nonce).exceptionallyCompose(failure -> {
            if (session.hasClock() && !pings.isEmpty() && Failures.is(failure, ErrorResponse.SERVER_ERROR)) {
                pingAgainLater(session);
            }
            return session.board() != 0 && routes.hasOnlyTokens(audience)
                    ? routes.edit(audience, session.board(), message)
                    : failedFuture(failure);
        });
    }

    /** Waits for a board to be delivered, and notes which message it became, or that it failed. */
    CompletableFuture<Void> track(Session drawn, CompletableFuture<Long> delivery) {
        sending.put(drawn.id(), delivery, Position.of(drawn));
        return delivery.<Runnable>handle((message, failure) ->
                        failure == null ? () -> noteShown(drawn, message, false) : () -> noteFailed(drawn, failure))
                .thenCompose(note -> lanes.run(drawn.place(), () -> {
                    // Remove it in the lane's order. Otherwise the next job would think that it is still being sent,
                    // and skip a redraw.
                    lanes.afterCommit(() -> sending.remove(drawn.id(), delivery));
                    note.run();
                }))
                .whenComplete((done, failure) -> sending.remove(drawn.id(), delivery));
    }

    /** The ping may be all that tells a player of their turn. A restart forgets this, but gives the turn a fresh clock. */
    private void pingAgainLater(Session session) {
        int seconds = pingWaits
                .asMap()
                .merge(session.id(), FIRST_RETRY_SECONDS, (last, first) -> Math.min(2 * last, LONGEST_RETRY_SECONDS));
        CompletableFuture.delayedExecutor(seconds, TimeUnit.SECONDS, Runnable::run)
                .execute(() -> lanes.runInBackground(
                        session.place(), () -> shown.ifUnchanged(session).ifPresent(this::announce)));
    }

    private static boolean deservesNewMessage(Session session) {
        return session.phase() == Phase.PLAYING || session.phase() == Phase.FINISHED;
    }

    /**
     * A tap can arrive before we hear that its message has appeared, so a message newer than the known board counts.
     */
    private static boolean isBoard(Session session, long message) {
        return message >= session.board();
    }

    private boolean isLost(Session session, long tapped) {
        Position known = onBoard.getIfPresent(session.id());
        if (known != null) {
            return !known.equals(Position.of(session));
        }
        // After a restart, the only evidence is that the newest board still had an outdated button.
        return isBoard(session, tapped)
                && (!session.isLive() || session.timing().display() == Display.UNSEEN);
    }

    private void redrawOrPost(Session session) {
        boolean mustBeSeen = EnumSet.of(Phase.OPEN, Phase.LAPSED, Phase.PLAYING).contains(session.phase());
        var unused = redraw(session, session.board())
                .exceptionallyCompose(failure -> mustBeSeen && Failures.is(failure, ErrorResponse.UNKNOWN_MESSAGE)
                        ? track(session, post(session, Pings.NOBODY))
                        : failedFuture(failure));
    }

    private CompletableFuture<Void> redraw(Session session, long board) {
        if (board == 0) {
            return failedFuture(new Undeliverable("The session has never been shown"));
        }
        return routes.edit(Audience.of(session), board, draw(session, Pings.NOBODY))
                .thenCompose(message -> lanes.run(session.place(), () -> noteShown(session, message, true)));
    }

    private void noteShown(Session drawn, long message, boolean wasRedraw) {
        Session stored = shown.shown(drawn, message).orElse(drawn);
        lanes.afterCommit(() -> tidyUp(drawn, message, wasRedraw, stored));
    }

    private void tidyUp(Session drawn, long message, boolean wasRedraw, Session stored) {
        if (Position.of(stored).equals(Position.of(drawn))) {
            onBoard.put(stored.id(), Position.of(stored));
        }
        if (message != stored.board()) {
            shrink(drawn, Math.min(message, stored.board()));
        }
        if (boardMayLag(drawn, message, wasRedraw, stored)) {
            var unused = redraw(stored, Math.max(message, stored.board()));
        }
    }

    private boolean boardMayLag(Session drawn, long message, boolean wasRedraw, Session stored) {
        boolean isCurrent = Position.of(stored).equals(Position.of(drawn));
        if (message < stored.board()) {
            // The latest move went to a message that had just been replaced.
            return isCurrent;
        }
        if (message > stored.board()) {
            // The new board is already outdated. If a current one is on its way, this one is redrawn or shrunk when
            // that arrives.
            return !isCurrent && !sending.row(stored.id()).containsValue(Position.of(stored));
        }
        // In a game each tap needs the edit before it, so those land in order. Redraws and a lobby's edits may not,
        // and their responses say nothing about that order.
        return !isCurrent && (wasRedraw || !stored.phase().hasGame());
    }

    private void noteFailed(Session session, Throwable failure) {
        Audience audience = Audience.of(session);
        boolean hasOnlyTokens = routes.hasOnlyTokens(audience);
        // Where only tokens reach, a slow duel's reminder and its timeout usually find none left, as may a private
        // game's end.
        if (!(session.isSlow() || audience.isPrivate()) || !hasOnlyTokens) {
            log.warn("A board could not be shown in channel " + session.place().channel(), failure);
        }
        if (session.isOwed()) {
            // Where the bot is not a member, or in a slow duel, a tap on the old board is how a player gets the result.
            if (!hasOnlyTokens && !session.isSlow()) {
                lanes.afterCommit(() -> shrink(session, session.board()));
            }
            if (routes.mayNotPost(audience)) {
                shown.park(session);
            }
        }
    }

    /** This only tidies up, so nothing waits for it, and a failure does not matter. */
    private void shrink(Session session, long message) {
        if (message != 0) {
            Audience audience = Audience.of(session);
            Supplier<CompletableFuture<Long>> toALine =
                    () -> routes.edit(audience, message, SessionView.replaced(session));
            // A slow duel's lines would be strewn through days of talk.
            var unused = session.isSlow()
                    ? routes.delete(audience, message)
                            .thenApply(deleted -> message)
                            .exceptionallyCompose(failure -> toALine.get())
                    : toALine.get();
        }
    }
}
