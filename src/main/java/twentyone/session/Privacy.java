package twentyone.session;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import twentyone.game.Exit;

/** Removes what a member, or a server that removed the bot, has left behind. */
@Singleton
public final class Privacy {
    private static final Duration GRACE = Duration.ofDays(30);

    private static final Duration BETWEEN_NOTES = Duration.ofMinutes(1);

    private final PrivacyStore store;
    private final SessionCache cache;
    private final Turns turns;
    private final Upkeep upkeep;
    private final InstantSource clock;

    private final Cache<Long, Instant> notedUntil =
            Caffeine.newBuilder().maximumSize(10_000).executor(Runnable::run).build();

    @Inject
    Privacy(PrivacyStore store, SessionCache cache, Turns turns, Upkeep upkeep, InstantSource clock) {
        this.store = store;
        this.cache = cache;
        this.turns = turns;
        this.upkeep = upkeep;
        this.clock = clock;
    }

    /** Gives up the member's games and invitations, handing each to {@code changed}, and then removes their id. */
    public void forget(long member, Consumer<Session> changed) {
        List<Place> places = store.livePlacesOf(member);
        for (Place place : places) {
            for (Session live : cache.reload(place).sessions()) {
                cache.tend(place, state -> state.find(live.id()).flatMap(session -> leave(state, session, member)))
                        .map(left -> left.withMembers(left.members().stream()
                                .map(other -> other == member ? Session.FORGOTTEN : other)
                                .toList()))
                        .ifPresent(changed);
            }
        }
        store.forget(member);
        places.forEach(cache::reload);
    }

    /** Closes the server's games, and starts the time after which its data goes. */
    public void removedFrom(long server) {
        upkeep.livePlaces(server).forEach(upkeep::close);
        store.noteRemoval(server, clock.instant());
    }

    /** Notes input from a server that the bot is not in. Its data stays as if the bot had been removed just now. */
    public void usedWithoutBot(long server) {
        Instant now = clock.instant();
        if (now.isAfter(requireNonNullElse(notedUntil.getIfPresent(server), Instant.EPOCH))) {
            // Dated ahead, so that one write stands for all input until then.
            store.noteRemoval(server, now.plus(BETWEEN_NOTES));
            notedUntil.put(server, now.plus(BETWEEN_NOTES));
        }
    }

    public void addedTo(long server) {
        notedUntil.invalidate(server);
        store.noteReturn(server);
    }

    /** Catches up on the removals and returns that were missed, among the servers that {@code ours} accepts. */
    public void reconcile(LongPredicate ours, LongPredicate hasBot) {
        store.servers().forEach((server, noted) -> {
            if (ours.test(server) && noted == hasBot.test(server)) {
                if (noted) {
                    addedTo(server);
                } else {
                    // It may never have had the bot, so its games go on. Where they cannot, they close by themselves.
                    store.noteRemoval(server, clock.instant());
                }
            }
        });
    }

    /** Deletes some data of a server whose time is up, and that {@code stillGone} confirms. Call it often. */
    public void purge(LongPredicate stillGone) {
        store.removedBefore(clock.instant().minus(GRACE)).stream()
                .filter(stillGone::test)
                .findFirst()
                .ifPresent(store::purge);
    }

    private Optional<Session> leave(ChannelState state, Session session, long member) {
        if (session.isPlaying(member)) {
            return Optional.of(
                    session.mode() == Mode.COMPUTER
                            ? session.with(Phase.CLOSED)
                            : turns.dropOut(session, member, Exit.RESIGNED).owedIfOver());
        }
        if (session.phase() == Phase.OPEN && session.members().contains(member)) {
            return Optional.of(
                    session.mode() == Mode.PARTY
                            ? Lobbies.without(state, session, member)
                            : session.with(Phase.WITHDRAWN));
        }
        return Optional.empty();
    }
}
