package twentyone.service;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.stats.CacheStats;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import twentyone.db.Database;
import twentyone.db.DatabaseException;
import twentyone.records.Fairness;
import twentyone.session.ChannelState;
import twentyone.session.Phase;
import twentyone.session.Place;
import twentyone.session.Reason;
import twentyone.session.Refusal;
import twentyone.session.Request;
import twentyone.session.Session;

/**
 * The cache of each channel's live sessions, and the only way to change them.
 *
 * <p>An entry may be out of date, because another process can change the channel. That never leads to a wrong change:
 * one is only stored if the channel's revision in the database still matches, and a refusal is only given after a
 * reload. But {@link #get}, and an {@link #update} that decides to change nothing, trust the entry. A caller that
 * cannot accept that calls {@link #reload} first.
 */
@Singleton
public final class SessionCache {
    private static final int CACHED_CHANNELS = 20_000;
    private static final int ATTEMPTS = 5;

    private final SessionStore store;
    private final Database database;
    private final Fairness fairness;
    private final InstantSource clock;
    private final Cache<Long, ChannelState> cache = Caffeine.newBuilder()
            .maximumSize(CACHED_CHANNELS)
            .recordStats()
            .executor(Runnable::run)
            .build();

    @Inject
    SessionCache(SessionStore store, Database database, Fairness fairness, InstantSource clock) {
        this.store = store;
        this.database = database;
        this.fairness = fairness;
        this.clock = clock;
    }

    /** Stores the new or changed session that {@code decision} returns. The decision may be run more than once. */
    Change change(Request request, Function<ChannelState, Session> decision) {
        return apply(request.place(), request.id(), decision.andThen(Optional::of))
                .orElseThrow();
    }

    /** Changes a live session without a member's request. Empty if it is no longer live, or the decision is empty. */
    public Optional<Change> update(
            Place place, long id, BiFunction<ChannelState, Session, Optional<Session>> decision) {
        return apply(
                place,
                SessionStore.NO_REQUEST,
                state -> state.find(id).flatMap(session -> decision.apply(state, session)));
    }

    ChannelState get(Place place) {
        ChannelState cached = cache.getIfPresent(place.channel());
        return cached == null ? reload(place) : cached;
    }

    public ChannelState reload(Place place) {
        ChannelState state = store.load(place);
        put(state);
        return state;
    }

    public CacheStats stats() {
        return cache.stats();
    }

    /** Any session of that channel, live or not. */
    Optional<Session> find(ChannelState state, long id) {
        return state.find(id)
                .or(() -> store.find(id).filter(session -> session.place().equals(state.place())));
    }

    /** The session that a button names. Refuses unless it exists and {@code fits} that button. */
    private Session require(ChannelState state, long id, Predicate<Session> fits) {
        return find(state, id).filter(fits).orElseThrow(Reason.NOT_YOUR_GAME::refusal);
    }

    /** The game whose board has the button that the member tapped. */
    Session requirePlaying(ChannelState state, long id, long member) {
        Session session = require(state, id, found -> found.phase() == Phase.OPEN || found.seatOf(member) >= 0);
        if (!session.isPlaying(member)) {
            throw (session.phase() == Phase.OPEN ? Reason.BOARD_AHEAD : Reason.GAME_OVER).about(session);
        }
        return session;
    }

    /** The game whose result has the button that was tapped. */
    Session requireFinished(ChannelState state, long id, Predicate<Session> fits) {
        state.find(id).filter(session -> session.phase() != Phase.FINISHED).ifPresent(running -> {
            throw Reason.BOARD_AHEAD.about(running);
        });
        return require(state, id, fits.and(session -> session.phase() == Phase.FINISHED));
    }

    private Optional<Change> apply(Place place, long request, Function<ChannelState, Optional<Session>> decision) {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            ChannelState state = attempt == 0 ? get(place) : reload(place);
            try {
                Optional<Change> change = decision.apply(state).map(session -> complete(state, session));
                if (change.isEmpty() || save(state, change.get(), request)) {
                    return change;
                }
            } catch (Refusal refusal) {
                if (attempt > 0) {
                    // Refused requests are remembered too: if Discord delivered one again later, it might be valid by
                    // then.
                    throw store.claim(request) ? refusal : Reason.REPEAT.refusal();
                }
            }
        }
        throw new DatabaseException("Channel " + place.channel() + " keeps changing", null);
    }

    private Change complete(ChannelState state, Session session) {
        Optional<Session> before = state.find(session.id());
        return new Change(withConsequences(before, session, clock.instant()), before, state.displacedBy(session));
    }

    /** Adds what follows from any move. A new turn gets a new clock, a longer one after a long wait. A game that has ended is scored, and its result is owed. */
    private Session withConsequences(Optional<Session> before, Session session, Instant now) {
        if (before.filter(session::sameTurn).isPresent()) {
            return before.get().members().equals(session.members()) ? session : session.noteJoins(before.get(), now);
        }
        if (session.phase() == Phase.PLAYING
                && before.filter(old -> old.phase() == Phase.OPEN).isPresent()) {
            return session.waitForMembersOf(before.get(), now).startTurn(now);
        }
        return fairness.score(session).oweResult().startTurn(now);
    }

    private boolean save(ChannelState state, Change change, long request) {
        try {
            SessionStore.Saved saved = store.save(state, change, request);
            if (saved == SessionStore.Saved.REPEAT) {
                throw Reason.REPEAT.refusal();
            }
            if (saved == SessionStore.Saved.DONE) {
                put(state.after(change.session()));
            }
            return saved == SessionStore.Saved.DONE;
        } catch (DatabaseException e) {
            // A commit that reports a failure may still have been stored.
            cache.invalidate(state.place().channel());
            throw e;
        }
    }

    /** The next job on the lane needs the state at once. If it is then not committed, the cache must forget it. */
    private void put(ChannelState state) {
        cache.put(state.place().channel(), state);
        database.onRollback(() -> cache.invalidate(state.place().channel()));
    }
}
