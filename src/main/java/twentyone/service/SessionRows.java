package twentyone.service;

import static java.util.Map.entry;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import twentyone.game.Game;
import twentyone.game.Level;
import twentyone.game.Mistakes;
import twentyone.game.Plain;
import twentyone.game.Rules;
import twentyone.game.Stars;
import twentyone.game.Style;
import twentyone.session.Display;
import twentyone.session.Mode;
import twentyone.session.Overtime;
import twentyone.session.Phase;
import twentyone.session.Place;
import twentyone.session.Point;
import twentyone.session.Schedule;
import twentyone.session.Score;
import twentyone.session.Session;
import twentyone.session.Setup;
import twentyone.session.Timing;

/** Turns a session into the columns of its row, and back. */
final class SessionRows {
    /** Selects from {@code sessions s} all that {@link #read} needs. A condition must follow. */
    static final String SELECT = """
            SELECT s.*, (SELECT string_agg(CAST(member_id AS TEXT), ' ' ORDER BY seat)
                         FROM seats WHERE session_id = s.id) AS members
            FROM sessions s WHERE\s""";

    private SessionRows() {}

    /** The columns that a move can change. */
    static Map<String, Object> changing(Session session) {
        Timing timing = session.timing();
        return Map.ofEntries(
                entry("phase", session.phase()),
                entry("seats", session.game().seats()),
                entry("events", EventFormat.write(session.game())),
                entry("changed_at", timing.changedAt()),
                entry("clock_from", timing.clockFrom()),
                entry("due_at", Schedule.dueAt(session)),
                entry("display", timing.display()),
                entry("overtime", timing.overtime()),
                entry("joined_at", Joiner.on(' ').join(Lists.transform(timing.joinedAt(), Instant::toEpochMilli))),
                entry("away_seats", Joiner.on(' ').join(timing.awaySeats())),
                entry("board_id", session.board()),
                entry("point", session.point()),
                entry("stars", Joiner.on(' ').join(session.game().variant().stars())),
                entry("traps", Joiner.on(' ').join(session.game().variant().traps())),
                entry("pair_won", session.pairScore().won()),
                entry("pair_lost", session.pairScore().lost()));
    }

    static Map<String, Object> all(Session session) {
        Setup setup = session.setup();
        Rules rules = setup.rules();
        return ImmutableMap.<String, Object>builder()
                .putAll(changing(session))
                .put("id", session.id())
                .put("server_id", session.place().server())
                .put("channel_id", session.place().channel())
                .put("opened_at", session.timing().openedAt())
                .put("mode", setup.mode())
                .put("target", rules.target())
                .put("max_call", rules.max())
                .put("mistakes", rules.mistakes())
                .put("style", rules.style())
                .put("knockout", rules.knockout())
                .put("binding", rules.binding())
                .put("surprise", setup.surprise())
                .put("level", setup.level())
                .put("seconds", setup.seconds())
                .put("language", setup.language())
                .put("without_bot", setup.withoutBot())
                .put("is_private", setup.isPrivate())
                .put("live", true)
                .buildOrThrow();
    }

    static Session read(ResultSet row) throws SQLException {
        Mode mode = Mode.valueOf(row.getString("mode"));
        String stars = row.getString("stars");
        Rules rules = new Rules(
                row.getInt("target"),
                row.getInt("max_call"),
                Mistakes.valueOf(row.getString("mistakes")),
                mode == Mode.PARTY,
                Style.valueOf(row.getString("style")),
                row.getBoolean("knockout"),
                stars.isEmpty() ? new Plain() : Stars.parse(stars, row.getString("traps")),
                row.getBoolean("binding"));
        Setup setup = new Setup(
                mode,
                rules,
                row.getBoolean("surprise"),
                Level.valueOf(row.getString("level")),
                row.getInt("seconds"),
                row.getString("language"),
                row.getBoolean("without_bot"),
                row.getBoolean("is_private"));
        return new Session(
                row.getLong("id"),
                place(row),
                setup,
                Phase.valueOf(row.getString("phase")),
                numbers(row.getString("members"), Long::valueOf),
                EventFormat.replay(Game.start(rules, row.getInt("seats")), row.getString("events")),
                Point.valueOf(row.getString("point")),
                new Timing(
                        Instant.ofEpochMilli(row.getLong("opened_at")),
                        Instant.ofEpochMilli(row.getLong("changed_at")),
                        Instant.ofEpochMilli(row.getLong("clock_from")),
                        Display.valueOf(row.getString("display")),
                        Overtime.valueOf(row.getString("overtime")),
                        numbers(row.getString("joined_at"), millis -> Instant.ofEpochMilli(Long.parseLong(millis))),
                        numbers(row.getString("away_seats"), Integer::valueOf)),
                row.getLong("board_id"),
                new Score(row.getInt("pair_won"), row.getInt("pair_lost")));
    }

    static Place place(ResultSet row) throws SQLException {
        return new Place(row.getLong("server_id"), row.getLong("channel_id"));
    }

    private static <T> List<T> numbers(String text, Function<String, T> parser) {
        return Splitter.on(' ')
                .omitEmptyStrings()
                .splitToStream(text)
                .map(parser)
                .toList();
    }
}
