package twentyone.session;

import com.github.benmanes.caffeine.cache.stats.CacheStats;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import twentyone.game.Exit;
import twentyone.session.Timing.Display;

/** What happens to sessions without any member asking: time runs out, and channels go away. */
@Singleton
public final class Upkeep {
    private final SessionCache cache;
    private final Turns turns;
    private final UpkeepStore store;
    private final InstantSource clock;

    @Inject
    Upkeep(SessionCache cache, Turns turns, UpkeepStore store, InstantSource clock) {
        this.cache = cache;
        this.turns = turns;
        this.store = store;
        this.clock = clock;
    }

    public List<UpkeepStore.Due> due() {
        return store.due(clock.instant());
    }

    /** The same, but a turn that has run out stays due until input is known to have been arriving since its deadline. */
    public Optional<Session> settle(
            UpkeepStore.Due due, Instant healthySince, boolean canPost, Predicate<Instant> heardSince) {
        cache.reload(due.place());
        Instant now = clock.instant();
        return cache.tend(
                        due.place(),
                        state -> state.find(due.session())
                                .filter(session -> !Schedule.dueAt(session).isAfter(now))
                                .filter(session ->
                                        !hasRunOut(session, now) || heardSince.test(Schedule.deadline(session)))
                                .flatMap(session -> Optional.of(overdue(session, now, healthySince))
                                        .filter(next -> canPost || !next.samePosition(session))))
                .filter(settled -> settled.phase() != Phase.FINISHED || settled.isOwed());
    }

    public List<Place> livePlaces(long server) {
        return store.livePlaces(server);
    }

    /** Ends everything in a channel that is gone, with no result. */
    public void close(Place place) {
        for (Session live : cache.reload(place).sessions()) {
            cache.tend(place, state -> state.find(live.id()).map(Upkeep::closed));
        }
    }

    /** The games that are running, in all processes. */
    public int liveGames() {
        return store.liveGames();
    }

    public CacheStats cacheStats() {
        return cache.stats();
    }

    public void prune() {
        store.prune(clock.instant());
    }

    private Session overdue(Session session, Instant now, Instant healthySince) {
        if (session.isOwed() && now.isBefore(Schedule.deadline(session))) {
            return session.with(session.timing().freshClock(now));
        }
        if (!session.hasClock()) {
            return session.phase() == Phase.OPEN ? session.with(Phase.LAPSED) : closed(session);
        }
        Timing timing = session.timing();
        if (timing.display() == Display.UNSEEN) {
            boolean unreachable = now.isAfter(timing.changedAt().plus(Schedule.IDLE))
                    && !timing.clockFrom().isBefore(healthySince);
            return unreachable ? closed(session) : session.with(timing.freshClock(now));
        }
        if (now.isBefore(Schedule.deadline(session))) {
            return session.with(Display.REMINDED);
        }
        if (timing.clockFrom().isBefore(healthySince)) {
            return session.with(timing.freshClock(now));
        }
        return turns.dropOut(session, session.mover(), Exit.TIMED_OUT).owedIfOver();
    }

    private static boolean hasRunOut(Session session, Instant now) {
        return session.hasClock() && !now.isBefore(Schedule.deadline(session));
    }

    private static Session closed(Session session) {
        return switch (session.phase()) {
            case OPEN -> session.with(Phase.WITHDRAWN);
            case PLAYING -> session.with(Phase.CLOSED);
            default -> session.with(Display.SEEN);
        };
    }
}
