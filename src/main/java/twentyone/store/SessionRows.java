package twentyone.store;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.ObjectArrays;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import twentyone.game.Game;
import twentyone.game.Level;
import twentyone.game.Mistakes;
import twentyone.game.Rules;
import twentyone.game.Stars;
import twentyone.game.Style;
import twentyone.game.Variant;
import twentyone.session.Mode;
import twentyone.session.Phase;
import twentyone.session.Place;
import twentyone.session.Point;
import twentyone.session.Schedule;
import twentyone.session.Session;
import twentyone.session.Setup;
import twentyone.session.Stats;
import twentyone.session.Timing;

/** Maps a session to its rows and back. */
final class SessionRows {
    private SessionRows() {}

    /** The sessions that match a condition on {@code session s}, in no particular order. */
    static List<Session> select(Sql sql, String condition, Object... arguments) {
        return sql.list(SessionRows::read, """
                        SELECT s.*, (SELECT string_agg(CAST(member_id AS TEXT), ' ' ORDER BY seat)
                                     FROM seat WHERE session_id = s.id) AS members
                        FROM session s WHERE %s""".formatted(condition), arguments);
    }

    /** The channels of the sessions that match. */
    static List<Place> places(Sql sql, String condition, Object... arguments) {
        return sql.list(
                SessionRows::place, "SELECT DISTINCT server_id, channel_id FROM session WHERE " + condition, arguments);
    }

    static void write(Sql sql, Optional<Session> before, Session session) {
        Setup setup = session.setup();
        Rules rules = setup.rules();
        Game game = session.game();
        Timing timing = session.timing();
        Object[] changing = {
            session.phase(),
            game.seats(),
            EventFormat.write(game),
            timing.changedAt().toEpochMilli(),
            timing.clockFrom().toEpochMilli(),
            Schedule.dueAt(session).toEpochMilli(),
            timing.display(),
            session.board(),
            session.point(),
            Joiner.on(' ').join(rules.variant().stars()),
            session.pairScore().won(),
            session.pairScore().lost(),
            session.id()
        };
        if (before.isPresent()) {
            sql.execute("""
                    UPDATE session SET phase = ?, seats = ?, events = ?, changed_at = ?, clock_from = ?, due_at = ?,
                        display = ?, board_id = ?, point = ?, stars = ?, pair_won = ?, pair_lost = ?
                    WHERE id = ?""", changing);
        } else {
            Object[] fixed = {
                session.place().server(),
                session.place().channel(),
                timing.openedAt().toEpochMilli(),
                setup.mode(),
                rules.target(),
                rules.max(),
                rules.mistakes(),
                rules.style(),
                flag(rules.knockout()),
                flag(setup.surprise()),
                setup.level(),
                setup.seconds(),
                setup.language(),
                flag(rules.binding()),
                flag(setup.withoutBot())
            };
            sql.execute("""
                    INSERT INTO session (phase, seats, events, changed_at, clock_from, due_at, display, board_id, point,
                        stars, pair_won, pair_lost, id, server_id, channel_id, opened_at, mode, target, max_call,
                        mistakes, style, knockout, surprise, level, seconds, language, binding, without_bot, live)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 1)""", ObjectArrays.concat(changing, fixed, Object.class));
        }
        // On its own, because merely naming an indexed column makes every move rewrite the index.
        if (!session.isLive()) {
            sql.execute("UPDATE session SET live = 0 WHERE id = ?", session.id());
        }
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
        Mode mode = Mode.valueOf(row.getString("mode"));
        Rules rules = new Rules(
                row.getInt("target"),
                row.getInt("max_call"),
                Mistakes.valueOf(row.getString("mistakes")),
                mode == Mode.PARTY,
                Style.valueOf(row.getString("style")),
                row.getInt("knockout") == 1,
                variant(row.getString("stars")),
                row.getInt("binding") == 1);
        Setup setup = new Setup(
                mode,
                rules,
                row.getInt("surprise") == 1,
                Level.valueOf(row.getString("level")),
                row.getInt("seconds"),
                row.getString("language"),
                row.getInt("without_bot") == 1);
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
                Point.valueOf(row.getString("point")),
                new Timing(
                        instant(row, "opened_at"),
                        instant(row, "changed_at"),
                        instant(row, "clock_from"),
                        Timing.Display.valueOf(row.getString("display"))),
                row.getLong("board_id"),
                new Stats.Score(row.getInt("pair_won"), row.getInt("pair_lost")));
    }

    private static Variant variant(String stars) {
        return stars.isEmpty()
                ? Rules.PLAIN.variant()
                : new Stars(Splitter.on(' ')
                        .splitToStream(stars)
                        .map(Integer::valueOf)
                        .toList());
    }

    static Place place(ResultSet row) throws SQLException {
        return new Place(row.getLong("server_id"), row.getLong("channel_id"));
    }

    static int flag(boolean value) {
        return value ? 1 : 0;
    }

    private static Instant instant(ResultSet row, String column) throws SQLException {
        return Instant.ofEpochMilli(row.getLong(column));
    }
}
