package twentyone.store;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import twentyone.session.Mode;
import twentyone.session.Phase;
import twentyone.session.Point;
import twentyone.session.Rivalry;
import twentyone.session.Session;

/** Adds a session to the running totals, inside the transaction that stores it. */
final class ResultRows {
    static final String ALL_TIME = "all";

    private ResultRows() {}

    static void write(Sql sql, Optional<Session> before, Session session) {
        if (before.map(Session::phase).equals(Optional.of(session.phase()))) {
            return;
        }
        if (session.mode() == Mode.DUEL && session.phase() == Phase.PLAYING) {
            for (long member : session.members()) {
                sql.execute(
                        "INSERT INTO rivalry (server_id, member_id, rival_id, starts) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                        session.place().server(),
                        member,
                        session.rivalOf(member),
                        SessionRows.flag(session.seatOf(member) == 0));
            }
        }
        for (int seat = 0; seat < session.game().seats(); seat++) {
            long member = session.members().get(seat);
            boolean won = session.game().wonBy(seat);
            if (member != Session.COMPUTER
                    && member != Session.FORGOTTEN
                    && (won || session.game().lostBy(seat))) {
                tally(sql, session, member, won);
                if (session.mode() == Mode.DUEL) {
                    duel(sql, session, member, won);
                }
            }
        }
    }

    private static void tally(Sql sql, Session session, long member, boolean won) {
        String column = session.mode().name().toLowerCase(Locale.ROOT) + (won ? "_won" : "_lost");
        int win = SessionRows.flag(won);
        int beaten = won && session.mode() == Mode.COMPUTER && !session.game().hinted()
                ? session.setup().level().strength()
                : 0;
        sql.execute("""
                INSERT INTO tally (community_id, member_id, COLUMN, streak, best_streak, hardest) VALUES (?, ?, 1, ?, ?, ?)
                ON CONFLICT (community_id, member_id) DO UPDATE SET
                    COLUMN = tally.COLUMN + 1,
                    streak = (tally.streak + 1) * excluded.streak,
                    best_streak = tally.best_streak + CASE tally.streak WHEN tally.best_streak THEN excluded.streak ELSE 0 END,
                    hardest = CASE WHEN excluded.hardest > tally.hardest THEN excluded.hardest ELSE tally.hardest END""".replace("COLUMN", column), session.place().community(), member, win, win, beaten);
    }

    private static void duel(Sql sql, Session session, long member, boolean won) {
        long server = session.place().server();
        LocalDate day = Rivalry.dayOf(session.timing().changedAt());
        int point = SessionRows.flag(won && session.point() == Point.SCORED);
        sql.execute(
                """
                UPDATE rivalry SET wins = wins + ?, starts = ?,
                                   day_points = ? + CASE point_day WHEN ? THEN day_points ELSE 0 END, point_day = ?
                WHERE server_id = ? AND member_id = ? AND rival_id = ?""",
                SessionRows.flag(won),
                SessionRows.flag(session.seatOf(member) == 1),
                point,
                day.toEpochDay(),
                day.toEpochDay(),
                server,
                member,
                session.rivalOf(member));
        if (point > 0) {
            for (String period : List.of(ALL_TIME, YearMonth.from(day).toString())) {
                sql.execute("""
                        INSERT INTO points (server_id, period, member_id, points) VALUES (?, ?, ?, 1)
                        ON CONFLICT (server_id, period, member_id) DO UPDATE SET points = points.points + 1""", server, period, member);
            }
        }
    }
}
