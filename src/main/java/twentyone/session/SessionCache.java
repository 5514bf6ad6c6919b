package twentyone.session;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.stats.CacheStats;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.InstantSource;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The cache of live sessions, and the one way to change them.
 *
 * <p>Nothing relies on the cache being current. A change is only stored if its channel's revision still matches, and a
 * refusal is only given on a state fresh from the store. So an evicted or outdated entry costs a reload and no more.
 */
@Singleton
final class SessionCache {
    private static final int CACHED_CHANNELS = 20_000;
    private static final int ATTEMPTS = 5;

    private final SessionStore store;
    private final InstantSource clock;
    private final Cache<Long, ChannelState> cache = Caffeine.newBuilder()
            .maximumSize(CACHED_CHANNELS)
            .recordStats()
            .executor(Runnable::run)
            .build();

    private volatile Consumer<Session> displaced = closed -> {};

    @Inject
    SessionCache(SessionStore store, InstantSource clock) {
        this.store = store;
        this.clock = clock;
    }

    /** Stores and returns the session that {@code decision} gives. It may be asked more than once. */
    Session change(Request request, Function<ChannelState, Session> decision) {
        return apply(request.place(), request.id(), decision.andThen(Optional::of))
                .orElseThrow();
    }

    /** As {@link #change}, for upkeep that no member asked for and that may find nothing to do. */
    Optional<Session> tend(Place place, Function<ChannelState, Optional<Session>> decision) {
        return apply(place, SessionStore.UPKEEP, decision);
    }

    /** Answers from a fresh state and changes nothing. */
    <T> T read(Request request, Function<ChannelState, T> question) {
        return question.apply(reload(request.place()));
    }

    ChannelState get(Place place) {
        ChannelState cached = cache.getIfPresent(place.channel());
        return cached == null ? reload(place) : cached;
    }

    ChannelState reload(Place place) {
        ChannelState state = store.load(place);
        cache.put(place.channel(), state);
        return state;
    }

    void whenDisplaced(Consumer<Session> listener) {
        displaced = listener;
    }

    CacheStats stats() {
        return cache.stats();
    }

    /** The session that a button names, live or not. */
    Optional<Session> find(ChannelState state, long id) {
        return state.find(id)
                .or(() -> store.find(id).filter(session -> session.place().equals(state.place())));
    }

    /** As {@link #find}, but refuses unless the session is there and {@code fits} the button that names it. */
    Session require(ChannelState state, long id, Predicate<Session> fits) {
        return find(state, id).filter(fits).orElseThrow(Reason.NOT_YOUR_GAME::refusal);
    }

    private Optional<Session> apply(Place place, long request, Function<ChannelState, Optional<Session>> decision) {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            ChannelState state = attempt == 0 ? get(place) : reload(place);
            try {
                Optional<Session> changed = decision.apply(state).map(session -> stamp(state, session));
                if (changed.isEmpty() || save(state, changed.get(), request)) {
                    return changed;
                }
            } catch (Refusal refusal) {
                if (attempt > 0) {
                    // A repeat of a move looks like a move out of turn, and a repeat of a refused one may fit by now.
                    throw store.claim(request) ? refusal : Reason.REPEAT.refusal();
                }
            }
        }
        throw new StoreException("Channel " + place.channel() + " keeps changing", null);
    }

    /** Every new turn starts its own clock. */
    private Session stamp(ChannelState state, Session session) {
        boolean moved = state.find(session.id()).filter(session::sameTurn).isEmpty();
        return moved ? session.with(session.timing().moved(clock.instant())) : session;
    }

    private boolean save(ChannelState state, Session session, long request) {
        try {
            SessionStore.Saved saved = store.save(state, session, request);
            if (saved == SessionStore.Saved.REPEAT) {
                throw Reason.REPEAT.refusal();
            }
            if (saved == SessionStore.Saved.DONE) {
                cache.put(state.place().channel(), state.with(session));
                state.displacedBy(session).forEach(displaced);
            }
            return saved == SessionStore.Saved.DONE;
        } catch (StoreException e) {
            // A commit that reports a failure may still have landed.
            cache.invalidate(state.place().channel());
            throw e;
        }
    }
}
