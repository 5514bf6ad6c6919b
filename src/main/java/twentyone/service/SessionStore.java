package twentyone.service;

import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import twentyone.db.Database;
import twentyone.records.Results;
import twentyone.session.ChannelState;
import twentyone.session.DiscordTime;
import twentyone.session.Mode;
import twentyone.session.Place;
import twentyone.session.Request;
import twentyone.session.Session;
import twentyone.session.Setup;
import twentyone.settings.Choices;
import twentyone.settings.Defaults;

/** The SQL of sessions, their channels, and the requests that have been handled. */
public record SessionStore(Database database, Results results, DiscordTime time) {
    enum Saved {
        DONE,
        /** The channel has changed since its state was loaded. */
        CONFLICT,
        /** The request has been handled before. */
        REPEAT
    }

    /** Stands in for the request's id when no member asked for a change. */
    static final long NO_REQUEST = 0;

    static final String DUE =
            "SELECT id, server_id, channel_id, mode, seconds FROM sessions WHERE live = 1 AND due_at <= ? ORDER BY due_at";

    /** Longer than Discord replays missed events for. */
    private static final Duration KEEP_HANDLED = Duration.ofMinutes(5);

    /** The second condition is there so that the partial index on members can be used. */
    private static final String OF_MEMBER =
            "id IN (SELECT session_id FROM seats WHERE member_id = ? AND member_id > 0)";

    @Inject
    public SessionStore {}

    public ChannelState load(Place place) {
        // The revision is read first. If the sessions are newer than it, the next save just finds a conflict.
        long revision = database.first(
                        row -> row.getLong(1), "SELECT revision FROM channels WHERE id = ?", place.channel())
                .orElse(0L);
        return new ChannelState(place, revision, select("live = 1 AND channel_id = ?", place.channel()));
    }

    /** Any session, live or not. */
    public Optional<Session> find(long id) {
        return select("id = ?", id).stream().findFirst();
    }

    /** The games against the computer that were closed for that one. */
    List<Session> displacedBy(long id) {
        return select("displaced_by = ?", id);
    }

    /** Stores a change and its effect on the records in one transaction, if the channel is still in that state. */
    Saved save(ChannelState state, Change change, long request) {
        String nextRevision = """
                INSERT INTO channels (id, server_id, revision) VALUES (?, ?, ?)
                ON CONFLICT (id) DO UPDATE SET revision = excluded.revision WHERE channels.revision = excluded.revision - 1""";
        Session session = change.session();
        return database.transaction(() -> {
            if (database.execute(
                            nextRevision, state.place().channel(), state.place().server(), state.revision() + 1)
                    == 0) {
                return Saved.CONFLICT;
            }
            if (request != NO_REQUEST && !claim(request)) {
                // The revision has gone up anyway, which only costs the cache a reload.
                return Saved.REPEAT;
            }
            write(change.before(), session);
            for (Session closed : change.displaced()) {
                write(state.find(closed.id()), closed);
                database.execute("UPDATE sessions SET displaced_by = ? WHERE id = ?", session.id(), closed.id());
            }
            results.add(change.before(), session);
            return Saved.DONE;
        });
    }

    /** Fails if something else has locked the games, and writes nothing to the disk. */
    public void tryLock() {
        database.execute("UPDATE sessions SET board_id = 0 WHERE id = 0");
    }

    /** Writes all that a game and its move do, and deletes that again in the same transaction. */
    public void tryWrite() {
        long id = Long.MAX_VALUE;
        Request request = new Request(id, new Place(0, id), id, "", "", false);
        Session game = Session.againstComputer(
                request, Setup.chosen(request, Mode.COMPUTER, Choices.NONE, Defaults.BUILT_IN), 0, new Random());
        database.transaction(() -> {
            save(load(game.place()), new Change(game, Optional.empty(), List.of()), id);
            write(Optional.of(game), game.takeHint());
            return Stream.of(
                            "seats WHERE session_id",
                            "sessions WHERE id",
                            "channels WHERE id",
                            "requests WHERE request_id")
                    .mapToInt(rows -> database.execute("DELETE FROM " + rows + " = ?", id))
                    .sum();
        });
    }

    /** Notes a newer message for a session that is no longer live. */
    void noteLastBoard(long id, long message) {
        database.execute("UPDATE sessions SET board_id = ? WHERE id = ? AND board_id < ?", message, id, message);
    }

    /** Marks a request as handled. Returns false if this process or another one has already done so. */
    boolean claim(long request) {
        return database.insert("requests", Map.of("request_id", request, "handled_at", time.now()));
    }

    /** Deletes some of the handled requests that are too old to be delivered again. Call it often. */
    public void pruneRequests(Instant now) {
        // Request ids grow with time, so the primary key finds the oldest rows.
        database.execute("""
                DELETE FROM requests WHERE request_id <= (
                    SELECT max(request_id) FROM (SELECT * FROM requests ORDER BY request_id LIMIT 20000) AS oldest
                    WHERE handled_at < ?)""", now.minus(KEEP_HANDLED));
    }

    /** The challenges that a member has sent in a community, that were not accepted, and were sent or ended since that time. */
    List<Session> unaccepted(Place place, long host, Instant since) {
        String condition = """
                 AND seats = 0 AND changed_at > ? AND mode = 'DUEL'
                AND (SELECT member_id FROM seats WHERE session_id = s.id AND seat = 0) = ?""";
        return select(
                (place.isDm() ? "server_id = 0 AND channel_id = ?" : "server_id = ?") + condition,
                place.community(),
                since,
                host);
    }

    List<Due> due(Instant now) {
        return database.list(
                row -> new Due(
                        SessionRows.place(row),
                        row.getLong("id"),
                        Setup.isSlow(Mode.valueOf(row.getString("mode")), row.getInt("seconds"))),
                DUE,
                now);
    }

    /** The channels of a server that have live sessions. */
    public List<Place> livePlaces(long server) {
        return places("live = 1 AND channel_id IN (SELECT id FROM channels WHERE server_id = ?)", server);
    }

    /** The channels that have a live session with this member in it. */
    public List<Place> livePlacesOf(long member) {
        return places("live = 1 AND " + OF_MEMBER, member);
    }

    /** In all channels. */
    List<Session> liveOf(long member) {
        return select("live = 1 AND " + OF_MEMBER, member);
    }

    /** The number of running games, in all processes together. */
    public int liveGames() {
        return database.first(
                        row -> row.getInt(1), "SELECT count(*) FROM sessions WHERE live = 1 AND phase = 'PLAYING'")
                .orElseThrow();
    }

    /** The servers that have been played in. */
    public List<Long> servers() {
        return database.list(row -> row.getLong(1), "SELECT DISTINCT server_id FROM channels WHERE server_id > 0");
    }

    /** Blanks some of the member's seats. Returns true once there are none left. */
    public boolean eraseMember(long member) {
        List<Long> batch = database.list(
                row -> row.getLong(1),
                "SELECT session_id FROM seats WHERE member_id = ? AND member_id > 0 ORDER BY session_id LIMIT "
                        + Database.BATCH,
                member);
        if (batch.isEmpty()) {
            return true;
        }
        long last = batch.get(batch.size() - 1);
        String seats = "member_id = ? AND member_id > 0 AND session_id <= ?";
        String theirs = "id IN (SELECT session_id FROM seats WHERE " + seats + ")";
        // This outdates every cached session that still names the member.
        database.execute(
                "UPDATE channels SET revision = revision + 1 WHERE id IN (SELECT channel_id FROM sessions WHERE live = 1 AND "
                        + theirs + ")",
                member,
                last);
        // A DM's id identifies its members, so it only stays if a friend has played there too. Adding 0 keeps the
        // database from scanning the sessions of all DMs by their index.
        List<Place> dms = places("server_id + 0 = 0 AND " + theirs, member, last);
        database.execute(
                "DELETE FROM sessions WHERE server_id + 0 = 0 AND " + theirs
                        + " AND NOT EXISTS (SELECT 1 FROM seats WHERE session_id = sessions.id AND member_id NOT IN (0, -1, ?))",
                member,
                last,
                member);
        database.execute(
                "DELETE FROM seats WHERE session_id IN (SELECT session_id FROM seats WHERE " + seats
                        + ") AND NOT EXISTS (SELECT 1 FROM sessions WHERE id = seats.session_id)",
                member,
                last);
        for (Place dm : dms) {
            database.execute(
                    "DELETE FROM channels WHERE id = ? AND NOT EXISTS (SELECT 1 FROM sessions WHERE server_id = 0 AND channel_id = ?)",
                    dm.channel(),
                    dm.channel());
        }
        database.execute("UPDATE seats SET member_id = ? WHERE " + seats, Session.FORGOTTEN, member, last);
        return batch.size() < Database.BATCH;
    }

    /** Deletes some of a server's sessions and channels. Returns true once they are all gone. */
    public boolean eraseServer(long server) {
        String batch =
                "(SELECT id FROM sessions WHERE server_id = ? ORDER BY opened_at, id LIMIT " + Database.BATCH + ")";
        database.execute("DELETE FROM seats WHERE session_id IN " + batch, server);
        return database.execute("DELETE FROM sessions WHERE id IN " + batch, server) < Database.BATCH
                && database.deleteSome("channels", "id", "server_id = ?", server);
    }

    private void write(Optional<Session> before, Session session) {
        if (before.isPresent()) {
            database.update("sessions", SessionRows.changing(session), "id = ?", session.id());
        } else {
            database.insert("sessions", SessionRows.all(session));
        }
        // A statement of its own, because naming an indexed column in every move's update would rewrite the index.
        if (!session.isLive()) {
            database.execute("UPDATE sessions SET live = 0 WHERE id = ?", session.id());
        }
        if (before.filter(old -> old.members().equals(session.members())).isEmpty()) {
            before.ifPresent(old -> database.execute("DELETE FROM seats WHERE session_id = ?", old.id()));
            for (int seat = 0; seat < session.members().size(); seat++) {
                database.insert(
                        "seats",
                        Map.of(
                                "session_id",
                                session.id(),
                                "seat",
                                seat,
                                "member_id",
                                session.members().get(seat)));
            }
        }
    }

    private List<Session> select(String condition, Object... arguments) {
        return database.list(SessionRows::read, SessionRows.SELECT + condition, arguments);
    }

    private List<Place> places(String condition, Object... arguments) {
        return database.list(
                SessionRows::place,
                "SELECT DISTINCT server_id, channel_id FROM sessions WHERE " + condition,
                arguments);
    }
}
