package twentyone.store;

import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import twentyone.session.Place;
import twentyone.session.PrivacyStore;
import twentyone.session.Session;

final class SqlPrivacyStore implements PrivacyStore {
    /** The second condition lets the partial index serve. */
    private static final String THEIRS = "id IN (SELECT session_id FROM seat WHERE member_id = ? AND member_id > 0)";

    private static final String BATCH = "SELECT id FROM session WHERE server_id = ? ORDER BY opened_at, id LIMIT 1000";

    private final Database database;

    @Inject
    SqlPrivacyStore(Database database) {
        this.database = database;
    }

    @Override
    public List<Place> livePlacesOf(long member) {
        return database.read(sql -> SessionRows.places(sql, "live = 1 AND " + THEIRS, member));
    }

    @Override
    public void forget(long member) {
        database.transaction(sql -> {
            // Outdates every cached copy that still names the member.
            sql.execute(
                    "UPDATE channel SET revision = revision + 1 WHERE id IN (SELECT channel_id FROM session WHERE live = 1 AND "
                            + THEIRS + ")",
                    member);
            SessionRows.places(sql, "server_id = 0 AND " + THEIRS, member)
                    .forEach(dm -> clearDm(sql, dm.channel(), member));
            sql.execute(
                    "UPDATE seat SET member_id = ? WHERE member_id = ? AND member_id > 0", Session.FORGOTTEN, member);
            sql.execute("DELETE FROM rivalry WHERE member_id = ? OR rival_id = ?", member, member);
            sql.execute("DELETE FROM points WHERE member_id = ?", member);
            sql.execute("DELETE FROM puzzle WHERE member_id = ?", member);
            return sql.execute("DELETE FROM tally WHERE member_id = ?", member);
        });
        database.dropOldCopies();
    }

    @Override
    public Map<Long, Boolean> servers() {
        return database.read(sql ->
                sql.list(row -> Map.entry(row.getLong("server_id"), row.getInt("removed") == 1), """
                        SELECT DISTINCT server_id, 0 AS removed FROM channel WHERE server_id > 0
                        UNION ALL SELECT id, CASE WHEN removed_at IS NULL THEN 0 ELSE 1 END FROM server""").stream()
                        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, Boolean::logicalOr)));
    }

    @Override
    public void noteRemoval(long server, Instant when) {
        database.transaction(sql -> sql.execute(
                "INSERT INTO server (id, removed_at) VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET removed_at = excluded.removed_at",
                server,
                when.toEpochMilli()));
    }

    @Override
    public void noteReturn(long server) {
        database.transaction(sql -> sql.execute("UPDATE server SET removed_at = NULL WHERE id = ?", server));
    }

    @Override
    public List<Long> removedBefore(Instant time) {
        return database.read(sql ->
                sql.list(row -> row.getLong(1), "SELECT id FROM server WHERE removed_at <= ?", time.toEpochMilli()));
    }

    @Override
    public void purge(long server) {
        boolean finished = database.transaction(sql -> {
            sql.execute("DELETE FROM seat WHERE session_id IN (" + BATCH + ")", server);
            if (sql.execute("DELETE FROM session WHERE id IN (" + BATCH + ")", server) > 0) {
                return false;
            }
            for (String rows : List.of(
                    "tally WHERE community_id",
                    "rivalry WHERE server_id",
                    "points WHERE server_id",
                    "channel WHERE server_id",
                    "server WHERE id")) {
                sql.execute("DELETE FROM " + rows + " = ?", server);
            }
            return true;
        });
        if (finished) {
            database.dropOldCopies();
        }
    }

    /** A DM's id leads back to its members, so only what a friend has played there may stay. */
    private static void clearDm(Sql sql, long channel, long member) {
        for (Session session :
                SessionRows.select(sql, "server_id = 0 AND channel_id = ? AND " + THEIRS, channel, member)) {
            if (session.members().stream().noneMatch(other -> other > 0 && other != member)) {
                sql.execute("DELETE FROM session WHERE id = ?", session.id());
                sql.execute("DELETE FROM seat WHERE session_id = ?", session.id());
            }
        }
        sql.execute(
                "DELETE FROM channel WHERE id = ? AND NOT EXISTS (SELECT 1 FROM session WHERE server_id = 0 AND channel_id = ?)",
                channel,
                channel);
    }
}
