package twentyone.settings;

import static java.util.stream.Collectors.joining;

import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import twentyone.db.Database;
import twentyone.game.Level;
import twentyone.game.Mistakes;

/** Each server's settings. One that is not set follows the host's defaults. */
public record Settings(Database database, Defaults hostsDefaults) {

    @Inject
    public Settings {}

    /** What applies in that server, or with 0 in a DM, unless a command's options say otherwise. */
    public Defaults of(long server) {
        return server == 0
                ? hostsDefaults
                : hostsDefaults.with(database.first(Settings::read, "SELECT * FROM servers WHERE id = ?", server)
                        .orElse(Overrides.NONE));
    }

    /** Sets what is given. The other settings stay as they are, unless {@code reset} clears them. */
    public void change(long server, Overrides given, boolean reset) {
        if (!reset && given.equals(Overrides.NONE)) {
            return;
        }
        String assignments = Stream.of("level", "target", "max_call", "mistakes", "seconds", "language", "stars")
                .map(column -> (reset ? "X = excluded.X" : "X = coalesce(excluded.X, servers.X)").replace("X", column))
                .collect(joining(", "));
        database.execute(
                """
                INSERT INTO servers (id, level, target, max_call, mistakes, seconds, language, stars)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
                """ + assignments,
                server,
                given.level(),
                given.target(),
                given.max(),
                given.mistakes(),
                given.seconds(),
                given.language(),
                given.stars());
    }

    private static Overrides read(ResultSet row) throws SQLException {
        return new Overrides(
                ifSet(row, "level", Level::valueOf),
                ifSet(row, "target", Integer::valueOf),
                ifSet(row, "max_call", Integer::valueOf),
                ifSet(row, "mistakes", Mistakes::valueOf),
                ifSet(row, "seconds", Integer::valueOf),
                row.getString("language"),
                ifSet(row, "stars", "1"::equals));
    }

    private static <T> @Nullable T ifSet(ResultSet row, String column, Function<String, T> parser) throws SQLException {
        String value = row.getString(column);
        return value == null ? null : parser.apply(value);
    }
}
