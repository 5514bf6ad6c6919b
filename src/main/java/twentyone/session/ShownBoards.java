package twentyone.session;

import jakarta.inject.Inject;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import twentyone.session.Timing.Display;

/** Remembers the newest message that has shown each session, and what its players have seen. */
final class ShownBoards {
    private final SessionCache cache;
    private final SessionStore store;
    private final InstantSource clock;

    @Inject
    ShownBoards(SessionCache cache, SessionStore store, InstantSource clock) {
        this.cache = cache;
        this.store = store;
        this.clock = clock;
    }

    /** Stored like a move, so that of two processes only one posts. */
    Session repost(Request request) {
        return cache.change(request, state -> {
            Session session = state.gameOf(request.member())
                    .or(() -> state.hostedBy(request.member()))
                    .orElseThrow(Reason.NO_GAME::refusal);
            return awaitsBoard(session) ? session.with(session.timing().freshClock(clock.instant())) : session;
        });
    }

    /** The caller edits messages on the strength of the answer, so that must not come from an outdated cache. */
    Optional<Session> shown(Session drawn, long message) {
        AtomicReference<@Nullable Session> before = new AtomicReference<>();
        Optional<Session> stored = cache.tend(drawn.place(), state -> {
            Optional<Session> live = state.find(drawn.id());
            before.set(live.orElse(null));
            return live.map(session -> noted(session, drawn, message))
                    .filter(noted -> !state.sessions().contains(noted));
        });
        Optional<Session> cached = Optional.ofNullable(before.get());
        // A write has checked the cache's revision, and a game that stays on its board gives the caller nothing to do.
        if (stored.isPresent()
                || cached.filter(game -> game.phase().hasGame() && game.board() == message)
                        .isPresent()) {
            return cached;
        }
        Optional<Session> fresh = store.find(drawn.id());
        if (fresh.filter(ended -> !ended.isLive() && ended.board() < message).isPresent()) {
            store.noteLastBoard(drawn.id(), message);
        }
        return fresh;
    }

    void park(Session result) {
        cache.tend(
                result.place(),
                state -> state.find(result.id()).filter(Session::isOwed).map(session -> session.with(Display.PARKED)));
    }

    Session finished(Request request, long id) {
        return cache.read(request, state -> cache.require(state, id, session -> session.phase() == Phase.FINISHED));
    }

    Optional<Session> find(Place place, long id) {
        return cache.find(cache.get(place), id);
    }

    List<Session> owed(Place place, long member) {
        Predicate<Session> owed = session -> session.isOwed() && session.seatOf(member) >= 0;
        return cache.get(place).sessions().stream().anyMatch(owed)
                ? cache.reload(place).sessions().stream().filter(owed).toList()
                : List.of();
    }

    private Session noted(Session session, Session drawn, long message) {
        if (message < session.board()) {
            return session;
        }
        return (session.samePosition(drawn) && settles(session, drawn) ? session.with(Display.SEEN) : session)
                .on(message);
    }

    /** A board only starts to count if it has the current deadline, and leaves at least half of the turn. */
    private boolean settles(Session session, Session drawn) {
        return session.isOwed()
                || (awaitsBoard(session)
                        && drawn.timing().clockFrom().equals(session.timing().clockFrom())
                        && clock.instant().isBefore(Schedule.halfTime(session)));
    }

    private static boolean awaitsBoard(Session session) {
        return session.hasClock() && session.timing().display() == Display.UNSEEN;
    }
}
