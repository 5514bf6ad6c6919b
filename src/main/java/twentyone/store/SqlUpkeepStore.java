package twentyone.store;

import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import twentyone.session.Place;
import twentyone.session.UpkeepStore;

final class SqlUpkeepStore implements UpkeepStore {
    /** Longer than Discord replays missed events for. */
    private static final Duration KEEP_HANDLED = Duration.ofMinutes(5);

    private final Database database;

    @Inject
    SqlUpkeepStore(Database database) {
        this.database = database;
    }

    @Override
    public List<Due> due(Instant now) {
        return database.read(sql -> sql.list(
                row -> new Due(SessionRows.place(row), row.getLong("id")),
                "SELECT id, server_id, channel_id FROM session WHERE live = 1 AND due_at <= ? ORDER BY due_at",
                now.toEpochMilli()));
    }

    @Override
    public List<Place> livePlaces(long server) {
        return database.read(sql -> SessionRows.places(
                sql, "live = 1 AND channel_id IN (SELECT id FROM channel WHERE server_id = ?)", server));
    }

    @Override
    public int liveGames() {
        return database.read(sql -> sql.first(
                        row -> row.getInt(1), "SELECT count(*) FROM session WHERE live = 1 AND phase = 'PLAYING'")
                .orElseThrow());
    }

    @Override
    public void prune(Instant now) {
        // Request ids grow with time, so the oldest rows come first without an index of their own.
        database.transaction(sql -> sql.execute("""
                DELETE FROM handled WHERE request_id <= (
                    SELECT max(request_id) FROM (SELECT * FROM handled ORDER BY request_id LIMIT 20000) AS oldest
                    WHERE handled_at < ?)""", now.minus(KEEP_HANDLED).toEpochMilli()));
    }
}
