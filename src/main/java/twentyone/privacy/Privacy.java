package twentyone.privacy;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.base.Suppliers;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import twentyone.db.Database;
import twentyone.puzzle.PuzzleStore;
import twentyone.puzzle.Shares;
import twentyone.records.Records;
import twentyone.service.Absences;
import twentyone.service.Change;
import twentyone.service.DeadlineService;
import twentyone.service.RunDays;
import twentyone.service.SessionCache;
import twentyone.service.SessionStore;
import twentyone.session.ChannelState;
import twentyone.session.DiscordTime;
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

    private static final int GAMES_IN_A_STEP = 20;

    private final Database database;
    private final SessionCache cache;
    private final SessionStore sessions;
    private final DeadlineService deadlines;
    private final Records records;
    private final PuzzleStore puzzles;
    private final Shares shares;
    private final DiscordTime time;
    private final RunDays days;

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
            Shares shares,
            DiscordTime time,
            RunDays days) {
        this.days = days;
        this.database = database;
        this.cache = cache;
        this.sessions = sessions;
        this.deadlines = deadlines;
        this.records = records;
        this.puzzles = puzzles;
        this.shares = shares;
        this.time = time;
    }

    /**
     * One short step of forgetting a member. It gives up their games and invitations, passing each to {@code changed},
     * and then erases their id. Returns true once that is done. Until then they are listed in {@link #beingForgotten}.
     */
    public boolean forget(long member, Consumer<Session> changed) {
        database.insert("forgetting", Map.of("member_id", member));
        List<Place> places = sessions.livePlacesOf(member);
        int left = 0;
        for (Place place : places) {
            if (left >= GAMES_IN_A_STEP) {
                return false;
            }
            for (Session live : cache.reload(place).sessions()) {
                Optional<Change> change =
                        cache.update(place, live.id(), (state, session) -> leave(state, session, member));
                change.ifPresent(stored -> changed.accept(withoutName(stored.session(), member)));
                left += change.isPresent() ? 1 : 0;
            }
        }
        boolean done = database.transaction(() -> {
            if (!sessions.eraseMember(member) || !records.eraseMember(member) || !shares.eraseMember(member)) {
                return false;
            }
            puzzles.eraseMember(member);
            database.execute("DELETE FROM forgetting WHERE member_id = ?", member);
            return true;
        });
        places.forEach(cache::reload);
        if (done) {
            database.truncateLogSoon();
        }
        return done;
    }

    public List<Long> beingForgotten() {
        return database.list(row -> row.getLong(1), "SELECT member_id FROM forgetting");
    }

    /** Closes the server's games, and starts its grace period. */
    public void removedFrom(long server) {
        sessions.livePlaces(server).forEach(deadlines::close);
        // If the time is not known yet, the first reconcile is still to come, and notes the removal.
        time.known().ifPresent(now -> noteRemoval(server, now, true));
    }

    /** Notes input from a server that the bot is not in. Its grace period starts again. */
    public void usedWithoutBot(long server) {
        Instant now = time.now();
        if (now.isAfter(requireNonNullElse(written.getIfPresent(server), Instant.EPOCH))) {
            // Store a time slightly ahead, so that we need not write on every interaction.
            noteRemoval(server, now.plus(BETWEEN_WRITES), false);
            written.put(server, now.plus(BETWEEN_WRITES));
            database.onRollback(() -> written.invalidate(server));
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
                    // The server may only use the commands, so its games go on. One that began with the bot closes when
                    // its time runs out.
                    noteRemoval(server, time.now(), false);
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

    /**
     * One short step of erasing a server whose grace period is over, that is {@code stillGone}, and has no game. True if there is
     * none.
     */
    public boolean purge(LongPredicate stillGone) {
        Optional<Long> expired = time.known().stream()
                .flatMap(this::expired)
                .filter(server ->
                        stillGone.test(server) && sessions.livePlaces(server).isEmpty())
                .findFirst();
        if (expired.isPresent() && database.transaction(() -> eraseServer(expired.get()))) {
            database.truncateLogSoon();
        }
        return expired.isEmpty();
    }

    /** If the bot did not see a server remove it, people may want to play there. So days on which they could not do not count. */
    private Stream<Long> expired(Instant now) {
        record Removal(long server, Instant at, boolean wasSeen) {}
        Supplier<Absences> absences = Suppliers.memoize(days::absences);
        return database
                .list(
                        row -> new Removal(row.getLong(1), Instant.ofEpochMilli(row.getLong(2)), row.getBoolean(3)),
                        "SELECT id, removed_at, removal_seen FROM servers WHERE removed_at <= ? ORDER BY removed_at",
                        now.minus(GRACE))
                .stream()
                .filter(removal ->
                        removal.wasSeen() || !now.isBefore(absences.get().endOf(GRACE, removal.at())))
                .map(Removal::server);
    }

    private boolean eraseServer(long server) {
        return sessions.eraseServer(server)
                && records.eraseServer(server)
                && shares.eraseServer(server)
                && database.deleteSome("servers", "id", "id = ?", server);
    }

    private void noteRemoval(long server, Instant when, boolean wasSeen) {
        database.execute("""
    INSERT INTO servers (id, removed_at, removal_seen) VALUES (?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET removed_at = excluded.removed_at, removal_seen = excluded.removal_seen""", server, when, wasSeen);
    }

    private static Optional<Session> leave(ChannelState state, Session session, long member) {
        if (session.isPlaying(member)) {
            return Optional.of(session.mode() == Mode.COMPUTER ? session.close() : session.resign(member));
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
