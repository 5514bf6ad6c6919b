package twentyone.store;

import java.time.YearMonth;
import java.util.List;
import java.util.Locale;
import twentyone.game.Level;
import twentyone.session.Place;
import twentyone.session.RecordChanges;

/** Adds to the running totals. Each is one statement, so that games which end together lose no count. */
final class ResultRows {
    static final String ALL_TIME = "all";

    private ResultRows() {}

    static void write(Sql sql, Place place, RecordChanges changes) {
        changes.lots().forEach(lot -> keep(sql, place.community(), lot));
        changes.results().forEach(result -> tally(sql, place.community(), result));
        changes.duels().forEach(duel -> tally(sql, place.community(), duel));
    }

    private static void keep(Sql sql, long community, RecordChanges.Lot lot) {
        sql.execute(
                "INSERT INTO rivalry (server_id, member_id, rival_id, starts) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                community,
                lot.member(),
                lot.rival(),
                SessionRows.flag(lot.starts()));
    }

    private static void tally(Sql sql, long community, RecordChanges.Result result) {
        String column = result.mode().name().toLowerCase(Locale.ROOT) + (result.won() ? "_won" : "_lost");
        String statement = """
                INSERT INTO tally (community_id, member_id, COLUMN, streak, best_streak, hardest) VALUES (?, ?, 1, ?, ?, ?)
                ON CONFLICT (community_id, member_id) DO UPDATE SET
                    COLUMN = tally.COLUMN + 1,
                    streak = (tally.streak + 1) * excluded.streak,
                    best_streak = tally.best_streak + CASE tally.streak WHEN tally.best_streak THEN excluded.streak ELSE 0 END,
                    hardest = CASE WHEN excluded.hardest > tally.hardest THEN excluded.hardest ELSE tally.hardest END""";
        int win = SessionRows.flag(result.won());
        int beaten = result.beaten().map(Level::strength).orElse(0);
        sql.execute(statement.replace("COLUMN", column), community, result.member(), win, win, beaten);
    }

    private static void tally(Sql sql, long community, RecordChanges.DuelResult duel) {
        long day = duel.day().toEpochDay();
        sql.execute(
                """
                UPDATE rivalry SET wins = wins + ?, starts = coalesce(?, starts),
                    day_points = ? + CASE point_day WHEN ? THEN day_points ELSE 0 END, point_day = ?
                WHERE server_id = ? AND member_id = ? AND rival_id = ?""",
                SessionRows.flag(duel.won()),
                duel.startsNext().map(SessionRows::flag).orElse(null),
                SessionRows.flag(duel.scored()),
                day,
                day,
                community,
                duel.member(),
                duel.rival());
        if (duel.scored()) {
            sql.execute("""
                        UPDATE tally SET day_points = 1 + CASE point_day WHEN ? THEN day_points ELSE 0 END, point_day = ?
                        WHERE community_id = ? AND member_id = ?""", day, day, community, duel.member());
            for (String period : List.of(ALL_TIME, YearMonth.from(duel.day()).toString())) {
                sql.execute("""
                        INSERT INTO points (server_id, period, member_id, points) VALUES (?, ?, ?, 1)
                        ON CONFLICT (server_id, period, member_id) DO UPDATE SET points = points.points + 1""", community, period, duel.member());
            }
        }
    }
}
