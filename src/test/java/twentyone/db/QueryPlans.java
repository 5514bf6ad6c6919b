package twentyone.db;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Asks SQLite's own driver how it runs each statement that a test has made the bot run. The tests of the services and
 * of the bot all end with this, so a new statement is checked by whichever test covers it.
 */
public final class QueryPlans {
    /** Begins a statement of a test's own, which may read all that it likes. */
    public static final String UNCHECKED = "/* unchecked */ ";

    /** The statements that may read a whole table or index, each with why that stays quick or rare. */
    private static final Map<String, String> SCANS = Map.of(
            "SELECT member_id FROM forgetting", "it is empty but for a moment",
            "DELETE FROM requests WHERE request_id <=", "it stops at a limit",
            "SELECT count(*) FROM sessions WHERE live = 1", "only a metric asks, and the index has only live rows",
            "SELECT id, removed_at IS NOT NULL FROM servers", "it runs once after a login");

    private QueryPlans() {}

    public static void check(Database database) {
        if (!(database.location instanceof SqliteFile) || database.pool.isClosed()) {
            return;
        }
        List<String> statements = database.connections.values().stream()
                .flatMap(sql -> sql.prepared.keySet().stream())
                .filter(text -> text.matches("(?s)(SELECT|INSERT|UPDATE|DELETE) .*")
                        && SCANS.keySet().stream().noneMatch(text::startsWith))
                .distinct()
                .toList();
        assertThat(statements.stream().flatMap(text -> scansOf(database, text).map(scan -> scan + ": " + text)))
                .as("statements that read a whole table")
                .isEmpty();
    }

    private static Stream<String> scansOf(Database database, String statement) {
        Object[] arguments = statement
                .chars()
                .filter(letter -> letter == '?')
                .mapToObj(unused -> 1)
                .toArray();
        return database.list(row -> row.getString("detail"), "EXPLAIN QUERY PLAN " + statement, arguments).stream()
                .filter(step -> step.matches("SCAN (?!CONSTANT|\\().*|.*(AUTOMATIC|ANY\\().*"));
    }
}
