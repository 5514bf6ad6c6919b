package twentyone.store;

import com.google.common.base.Splitter;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import twentyone.game.Game;
import twentyone.game.Level;
import twentyone.game.Rules;
import twentyone.session.Mode;
import twentyone.session.Phase;
import twentyone.session.Place;
import twentyone.session.Schedule;
import twentyone.session.Session;
import twentyone.session.Setup;
import twentyone.session.Timing;

/** Maps a session to its rows and back. */
final class SessionRows {
    private SessionRows() {}

    /** The sessions that match a condition on {@code session s}, oldest first. */
    static List<Session> select(Handle sql, String condition, Object... arguments) {
        return sql.select("""
                        SELECT s.*, (SELECT string_agg(CAST(member_id AS TEXT), ' ' ORDER BY seat)
                                     FROM seat WHERE session_id = s.id) AS members
                        FROM session s WHERE %s""".formatted(condition), arguments)
                .map((row, context) -> read(row))
                .list();
    }

    static void write(Handle sql, Optional<Session> before, Session session) {
        Setup setup = session.setup();
        Game game = session.game();
        Timing timing = session.timing();
        sql.execute(
                """
                INSERT INTO session (id, server_id, channel_id, mode, target, max_call, level, seconds, starter, phase,
                                     live, seats, events, opened_at, changed_at, clock_from, due_at, display, board_id)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (id) DO UPDATE SET
                    phase = excluded.phase, live = excluded.live, seats = excluded.seats, events = excluded.events,
                    changed_at = excluded.changed_at, clock_from = excluded.clock_from, due_at = excluded.due_at,
                    display = excluded.display, board_id = excluded.board_id""",
                session.id(),
                session.place().server(),
                session.place().channel(),
                setup.mode(),
                setup.rules().target(),
                setup.rules().max(),
                setup.level(),
                setup.seconds(),
                setup.starter(),
                session.phase(),
                session.isLive() ? 1 : 0,
                game.seats(),
                EventFormat.write(game),
                timing.openedAt().toEpochMilli(),
                timing.changedAt().toEpochMilli(),
                timing.clockFrom().toEpochMilli(),
                Schedule.dueAt(session).toEpochMilli(),
                timing.display(),
                session.board());
        if (before.filter(old -> old.members().equals(session.members())).isEmpty()) {
            before.ifPresent(old -> sql.execute("DELETE FROM seat WHERE session_id = ?", old.id()));
            for (int seat = 0; seat < session.members().size(); seat++) {
                sql.execute(
                        "INSERT INTO seat (session_id, seat, member_id) VALUES (?, ?, ?)",
                        session.id(),
                        seat,
                        session.members().get(seat));
            }
        }
    }

    private static Session read(ResultSet row) throws SQLException {
        Rules rules = new Rules(row.getInt("target"), row.getInt("max_call"));
        Setup setup = new Setup(
                Mode.valueOf(row.getString("mode")),
                rules,
                Level.valueOf(row.getString("level")),
                row.getInt("seconds"),
                Setup.Starter.valueOf(row.getString("starter")));
        return new Session(
                row.getLong("id"),
                place(row),
                setup,
                Phase.valueOf(row.getString("phase")),
                Splitter.on(' ')
                        .splitToStream(row.getString("members"))
                        .map(Long::valueOf)
                        .toList(),
                EventFormat.replay(Game.start(rules, row.getInt("seats")), row.getString("events")),
                new Timing(
                        instant(row, "opened_at"),
                        instant(row, "changed_at"),
                        instant(row, "clock_from"),
                        Timing.Display.valueOf(row.getString("display"))),
                row.getLong("board_id"));
    }

    static Place place(ResultSet row) throws SQLException {
        return new Place(row.getLong("server_id"), row.getLong("channel_id"));
    }

    private static Instant instant(ResultSet row, String column) throws SQLException {
        return Instant.ofEpochMilli(row.getLong(column));
    }
}
