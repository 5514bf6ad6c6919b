package twentyone.store;

import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import twentyone.game.Level;
import twentyone.session.Leaderboard;
import twentyone.session.Leaderboard.Standing;
import twentyone.session.Overrides;
import twentyone.session.RecordStore;
import twentyone.session.Stats;

final class SqlRecordStore implements RecordStore {
    private static final String STANDINGS = """
            SELECT member_id, points,
                   (SELECT count(*) + 1 FROM points
                    WHERE server_id = p.server_id AND period = p.period AND points > p.points) AS place
            FROM points p WHERE server_id = ? AND period = ?
            """;

    private final Database database;

    @Inject
    SqlRecordStore(Database database) {
        this.database = database;
    }

    @Override
    public Stats stats(long community, long member) {
        return database.read(sql -> sql.first(
                        row -> new Stats(
                                score(row, "duel"),
                                score(row, "computer"),
                                score(row, "party"),
                                row.getInt("streak"),
                                row.getInt("best_streak"),
                                Level.ofStrength(row.getInt("hardest"))),
                        "SELECT * FROM tally WHERE community_id = ? AND member_id = ?",
                        community,
                        member)
                .orElse(Stats.NONE));
    }

    @Override
    public Leaderboard leaderboard(long server, Optional<YearMonth> month, long member) {
        String period = month.map(YearMonth::toString).orElse(ResultRows.ALL_TIME);
        return database.read(sql -> new Leaderboard(
                standings(sql, "ORDER BY points DESC, member_id LIMIT " + Leaderboard.SIZE, server, period),
                standings(sql, "AND member_id = ?", server, period, member).stream()
                        .findFirst()));
    }

    @Override
    public void clearPoints(long server, long member) {
        database.transaction(
                sql -> sql.execute("DELETE FROM points WHERE server_id = ? AND member_id = ?", server, member));
    }

    @Override
    public void changeSettings(long server, Overrides given, boolean reset) {
        database.transaction(sql -> {
            if (reset) {
                sql.execute("""
        UPDATE server SET level = NULL, target = NULL, max_call = NULL, mistakes = NULL, seconds = NULL,
                          language = NULL, stars = NULL
        WHERE id = ?""", server);
            }
            return sql.execute(
                    """
                    INSERT INTO server (id, level, target, max_call, mistakes, seconds, language, stars)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?)
                    ON CONFLICT (id) DO UPDATE SET
                        level = coalesce(excluded.level, server.level),
                        target = coalesce(excluded.target, server.target),
                        max_call = coalesce(excluded.max_call, server.max_call),
                        mistakes = coalesce(excluded.mistakes, server.mistakes),
                        seconds = coalesce(excluded.seconds, server.seconds),
                        language = coalesce(excluded.language, server.language),
                        stars = coalesce(excluded.stars, server.stars)""",
                    server,
                    given.level(),
                    given.target(),
                    given.max(),
                    given.mistakes(),
                    given.seconds(),
                    given.language(),
                    given.stars() == null ? null : SessionRows.flag(given.stars()));
        });
    }

    private static List<Standing> standings(Sql sql, String rest, Object... arguments) {
        return sql.list(
                row -> new Standing(row.getInt("place"), row.getLong("member_id"), row.getInt("points")),
                STANDINGS + rest,
                arguments);
    }

    private static Stats.Score score(ResultSet row, String mode) throws SQLException {
        return new Stats.Score(row.getInt(mode + "_won"), row.getInt(mode + "_lost"));
    }
}
