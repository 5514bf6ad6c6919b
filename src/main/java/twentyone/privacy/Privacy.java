package twentyone.privacy;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import twentyone.db.Database;
import twentyone.puzzle.PuzzleStore;
import twentyone.records.Records;
import twentyone.service.DeadlineService;
import twentyone.service.SessionCache;
import twentyone.service.SessionStore;
import twentyone.session.ChannelState;
import twentyone.session.Mode;
import twentyone.session.Phase;
import twentyone.session.Place;
import twentyone.session.Session;

/** Erases the data of a member who asks for that, and of a server that has removed the bot. */
@Singleton
public final class Privacy {
    /** How long a server's data is kept, in case it adds the bot again. */
    private static final Duration GRACE = Duration.ofDays(30);

    private static final Duration BETWEEN_WRITES = Duration.ofMinutes(1);

    private final Database database;
    private final SessionCache cache;
    private final SessionStore sessions;
    private final DeadlineService deadlines;
    private final Records records;
    private final PuzzleStore puzzles;
    private final InstantSource clock;

    /** The removal time that was last written for each server that plays without the bot. */
    private final Cache<Long, Instant> written =
            Caffeine.newBuilder().maximumSize(10_000).executor(Runnable::run).build();

    @Inject
    Privacy(
            Database database,
            SessionCache cache,
            SessionStore sessions,
            DeadlineService deadlines,
            Records records,
            PuzzleStore puzzles,
            InstantSource clock) {
        this.database = database;
        this.cache = cache;
        this.sessions = sessions;
        this.deadlines = deadlines;
        this.records = records;
        this.puzzles = puzzles;
        this.clock = clock;
    }

    /** Gives up the member's games and invitations, passing each to {@code changed}, and then erases their id. */
    public void forget(long member, Consumer<Session> changed) {
        List<Place> places = sessions.livePlacesOf(member);
        for (Place place : places) {
            for (Session live : cache.reload(place).sessions()) {
                cache.update(place, live.id(), (state, session) -> leave(state, session, member))
                        .map(change -> withoutName(change.session(), member))
                        .ifPresent(changed);
            }
        }
        database.transaction(() -> {
            sessions.eraseMember(member);
            records.eraseMember(member);
            puzzles.eraseMember(member);
            return member;
        });
        database.truncateLog();
        places.forEach(cache::reload);
    }

    /** Closes the server's games, and starts its grace period. */
    public void removedFrom(long server) {
        sessions.livePlaces(server).forEach(deadlines::close);
        noteRemoval(server, clock.instant());
    }

    /** Notes input from a server that the bot is not in. Its grace period starts again. */
    public void usedWithoutBot(long server) {
        Instant now = clock.instant();
        if (now.isAfter(requireNonNullElse(written.getIfPresent(server), Instant.EPOCH))) {
            // The time is a little in the future, so that one write covers all input until then.
            noteRemoval(server, now.plus(BETWEEN_WRITES));
            var unused = database.committed().thenRun(() -> written.put(server, now.plus(BETWEEN_WRITES)));
        }
    }

    public void addedTo(long server) {
        written.invalidate(server);
        database.execute("UPDATE servers SET removed_at = NULL WHERE id = ?", server);
    }

    /** Catches up on servers that removed or added the bot while it was offline, among those that are {@code ours}. */
    public void reconcile(LongPredicate ours, LongPredicate hasBot) {
        servers().forEach((server, removed) -> {
            if (ours.test(server) && removed == hasBot.test(server)) {
                if (removed) {
                    addedTo(server);
                } else {
                    // It may never have had the bot, so its games go on. Any that cannot be shown close by themselves.
                    noteRemoval(server, clock.instant());
                }
            }
        });
    }

    /** Every server that has data, and whether it is noted as being without the bot. */
    public Map<Long, Boolean> servers() {
        Map<Long, Boolean> removed = new HashMap<>();
        sessions.servers().forEach(server -> removed.put(server, false));
        database.list(row -> entry(row.getLong(1), row.getBoolean(2)), "SELECT id, removed_at IS NOT NULL FROM servers")
                .forEach(server -> removed.put(server.getKey(), server.getValue()));
        return removed;
    }

    /** Erases some data of a server whose grace period is over, and that is {@code stillGone}. Call it often. */
    public void purge(LongPredicate stillGone) {
        database
                .list(
                        row -> row.getLong(1),
                        "SELECT id FROM servers WHERE removed_at <= ?",
                        clock.instant().minus(GRACE))
                .stream()
                .filter(stillGone::test)
                .findFirst()
                .ifPresent(this::purge);
    }

    private void purge(long server) {
        boolean finished = database.transaction(() -> {
            if (!sessions.eraseServer(server)) {
                return false;
            }
            records.eraseServer(server);
            database.execute("DELETE FROM servers WHERE id = ?", server);
            return true;
        });
        if (finished) {
            database.truncateLog();
        }
    }

    private void noteRemoval(long server, Instant time) {
        database.execute(
                "INSERT INTO servers (id, removed_at) VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET removed_at = excluded.removed_at",
                server,
                time);
    }

    private static Optional<Session> leave(ChannelState state, Session session, long member) {
        if (session.isPlaying(member)) {
            return Optional.of(
                    session.mode() == Mode.COMPUTER
                            ? session.close()
                            : session.resign(member).oweResult());
        }
        if (session.phase() == Phase.OPEN && session.members().contains(member)) {
            return Optional.of(
                    session.mode() == Mode.PARTY ? session.leave(member, state::isFreeToHost) : session.close());
        }
        return Optional.empty();
    }

    private static Session withoutName(Session session, long member) {
        return session.withMembers(session.members().stream()
                .map(other -> other == member ? Session.FORGOTTEN : other)
                .toList());
    }
}
