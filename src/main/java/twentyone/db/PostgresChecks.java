package twentyone.db;

import com.google.common.base.Stopwatch;
import com.google.common.base.Throwables;
import java.io.EOFException;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import twentyone.setup.SetupException;

/** Checks at start-up for problems that would otherwise appear later, with a confusing error. */
final class PostgresChecks {
    /** A move takes about nine round trips, and Discord waits three seconds for the answer. */
    private static final Duration LONGEST_ROUND_TRIP = Duration.ofMillis(50);

    /** The states of a server that is stopping, starting or full, and of a deadlock with an old process. */
    private static final Set<String> TRANSIENT_STATES = Set.of("57P01", "57P03", "53300", "40P01");

    /**
     * Messages of the driver and PgBouncer that are transient, although their SQL states are also used for permanent
     * errors.
     */
    private static final Pattern TRANSIENT_MESSAGES =
            Pattern.compile("attempt timed out|server_login_retry|query_wait_timeout|no more connections allowed");

    private PostgresChecks() {}

    /** The fastest of three, because a slow one may just mean that the server was busy. */
    static Duration roundTrip(Sql sql) {
        return Stream.generate(() -> {
                    Stopwatch watch = Stopwatch.createStarted();
                    sql.first(row -> 1, "SELECT 1");
                    return watch.elapsed();
                })
                .limit(3)
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }

    static Optional<String> tooFar(Location server, Duration roundTrip) {
        return roundTrip.compareTo(LONGEST_ROUND_TRIP) <= 0
                ? Optional.empty()
                : Optional.of("The database " + server + " is " + roundTrip.toMillis()
                        + " ms away, and a move takes about nine round trips.\n"
                        + "Run it near the bot, in the same region: within " + LONGEST_ROUND_TRIP.toMillis() + " ms.");
    }

    static void requireRights(Location server, Sql sql) {
        if (holds(sql, "current_setting('transaction_read_only') = 'on'")) {
            // A standby may be about to take over.
            throw new SetupException(
                    "The database " + server
                            + " is read-only.\nGive the address of the primary server, or lift the limit.",
                    Duration.ZERO);
        }
        if (!holds(
                sql,
                "has_schema_privilege(current_schema(), 'CREATE') OR to_regclass('flyway_schema_history') IS NOT NULL")) {
            throw new SetupException(
                    "The user of " + server + " has no right to create tables in its schema.\n"
                            + "Make that user the database's owner, or run: GRANT USAGE, CREATE ON SCHEMA public TO that_user;");
        }
        if (holds(
                sql, "NOT has_table_privilege(coalesce(to_regclass('sessions'), to_regclass('session')), 'INSERT')")) {
            throw new SetupException("The user of " + server
                    + " has no right to write to the bot's tables.\nConnect as the user who owns them.");
        }
    }

    static void requireOursOrEmpty(Location server, Sql sql) {
        if (!sql.tables().isEmpty() && holds(sql, "to_regclass('flyway_schema_history') IS NULL")) {
            throw new SetupException(server
                    + " holds other tables, so it was left untouched.\nGive the bot an empty database that it owns.");
        }
    }

    /** Supabase grants every new table to the two roles that its web API runs as. */
    static void hideFromTheWeb(Sql sql, List<String> tables) {
        for (String role : sql.list(
                row -> row.getString(1),
                "SELECT rolname FROM pg_roles WHERE rolname IN ('anon', 'authenticated') AND rolname <> current_user")) {
            sql.executeOnce("REVOKE ALL ON flyway_schema_history, " + String.join(", ", tables) + " FROM " + role);
        }
    }

    private static boolean holds(Sql sql, String condition) {
        return sql.first(row -> row.getBoolean(1), "SELECT " + condition).orElseThrow();
    }

    /** Whether trying again later may help, as while the server is down or starting. */
    static boolean isTransient(Throwable failure) {
        return Throwables.getCausalChain(failure).stream()
                .anyMatch(cause -> cause instanceof SocketException
                        || cause instanceof SocketTimeoutException
                        || cause instanceof UnknownHostException
                        || cause instanceof EOFException
                        || TRANSIENT_MESSAGES
                                .matcher(String.valueOf(cause.getMessage()))
                                .find()
                        || (cause instanceof SQLException sql
                                && TRANSIENT_STATES.contains(String.valueOf(sql.getSQLState()))));
    }
}
