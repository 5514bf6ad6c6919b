package twentyone.store;

import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import twentyone.game.Level;
import twentyone.game.Mistakes;
import twentyone.session.ChannelState;
import twentyone.session.Overrides;
import twentyone.session.Place;
import twentyone.session.RecordChanges;
import twentyone.session.Rivalry;
import twentyone.session.Session;
import twentyone.session.SessionStore;

final class SqlSessionStore implements SessionStore {
    private static final String UNACCEPTED = """
            seats = 0 AND opened_at > ? AND mode = 'DUEL'
            AND (SELECT member_id FROM seat WHERE session_id = s.id AND seat = 0) = ?""";

    private final Database database;
    private final InstantSource clock;

    @Inject
    SqlSessionStore(Database database, InstantSource clock) {
        this.database = database;
        this.clock = clock;
    }

    @Override
    public ChannelState load(Place place) {
        return database.read(sql -> {
            // The revision comes first: should the sessions be newer than it, a save conflicts and does no harm.
            long revision = sql.first(
                            row -> row.getLong(1), "SELECT revision FROM channel WHERE id = ?", place.channel())
                    .orElse(0L);
            return new ChannelState(
                    place, revision, SessionRows.select(sql, "live = 1 AND channel_id = ?", place.channel()));
        });
    }

    @Override
    public Optional<Session> find(long id) {
        return database.read(
                sql -> SessionRows.select(sql, "id = ?", id).stream().findFirst());
    }

    @Override
    public Saved save(ChannelState state, Session session, long request) {
        return database.transaction(sql -> {
            int advanced =
                    sql.execute("""
                    INSERT INTO channel (id, server_id, revision) VALUES (?, ?, ?)
                    ON CONFLICT (id) DO UPDATE SET revision = excluded.revision
                    WHERE channel.revision = excluded.revision - 1""", state.place().channel(), state.place().server(), state.revision() + 1);
            if (advanced == 0) {
                return Saved.CONFLICT;
            }
            if (request != UPKEEP && !claim(sql, request)) {
                // The revision has moved all the same, which costs a cache one reload.
                return Saved.REPEAT;
            }

            Optional<Session> before = state.find(session.id());
            SessionRows.write(sql, before, session);
            state.displacedBy(session).forEach(closed -> SessionRows.write(sql, state.find(closed.id()), closed));
            ResultRows.write(sql, session.place(), RecordChanges.between(before, session));
            return Saved.DONE;
        });
    }

    @Override
    public void noteLastBoard(long id, long message) {
        database.transaction(sql ->
                sql.execute("UPDATE session SET board_id = ? WHERE id = ? AND board_id < ?", message, id, message));
    }

    @Override
    public boolean claim(long request) {
        return database.transaction(sql -> claim(sql, request));
    }

    @Override
    public List<Session> unaccepted(long community, long host, Instant since) {

        // Two queries, so that each has its index.
        return database.read(sql -> Stream.of("server_id = ?", "server_id = 0 AND channel_id = ?")
                .flatMap(place ->
                        SessionRows.select(sql, place + " AND " + UNACCEPTED, community, since.toEpochMilli(), host)
                                .stream())
                .toList());
    }

    @Override
    public Optional<Rivalry> rivalry(long community, long member, long rival) {
        return database.read(sql -> sql.first(
                row -> new Rivalry(
                        row.getInt("wins"),
                        row.getInt("starts") == 1,
                        LocalDate.ofEpochDay(row.getLong("point_day")),
                        row.getInt("day_points")),
                "SELECT * FROM rivalry WHERE server_id = ? AND member_id = ? AND rival_id = ?",
                community,
                member,
                rival));
    }

    @Override
    public int pointsOn(LocalDate day, long community, long member) {
        return database.read(sql -> sql.first(
                        row -> row.getInt(1),
                        "SELECT day_points FROM tally WHERE community_id = ? AND member_id = ? AND point_day = ?",
                        community,
                        member,
                        day.toEpochDay())
                .orElse(0));
    }

    @Override
    public Overrides settings(long server) {
        return database.read(sql -> sql.first(
                        row -> new Overrides(
                                ifSet(row, "level", Level::valueOf),
                                ifSet(row, "target", Integer::valueOf),
                                ifSet(row, "max_call", Integer::valueOf),
                                ifSet(row, "mistakes", Mistakes::valueOf),
                                ifSet(row, "seconds", Integer::valueOf),
                                row.getString("language"),
                                ifSet(row, "stars", "1"::equals)),
                        "SELECT * FROM server WHERE id = ?",
                        server)
                .orElse(Overrides.NONE));
    }

    private boolean claim(Sql sql, long request) {
        return sql.execute(
                        "INSERT INTO handled (request_id, handled_at) VALUES (?, ?) ON CONFLICT DO NOTHING",
                        request,
                        clock.millis())
                == 1;
    }

    private static <T> @Nullable T ifSet(ResultSet row, String column, Function<String, T> parser) throws SQLException {
        String value = row.getString(column);
        return value == null ? null : parser.apply(value);
    }
}
