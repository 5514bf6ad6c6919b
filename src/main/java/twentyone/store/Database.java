package twentyone.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.flywaydb.core.api.FlywayException;
import twentyone.session.StoreException;

/** An open, migrated database. */
public final class Database implements AutoCloseable {
    private static final Pattern URL =
            Pattern.compile("(?i)[a-z][a-z0-9+:]+:/|postgres(ql)?:|[^/\\\\]+:[^/\\\\]*@|.*\\bpassword\\s*=");
    private static final int WAIT_MILLIS = 500;
    /** For the deadline poller, reports and health checks. */
    private static final int READERS = 3;

    private final Location location;
    private final Closeable claim;
    private final HikariDataSource pool;
    /** By the driver's own connection, which outlives each loan from the pool. */
    private final Map<Connection, Sql> connections = new ConcurrentHashMap<>();

    private Database(Location location, Closeable claim) {
        this.location = location;
        this.claim = claim;
        HikariConfig config = new HikariConfig();
        config.setDataSource(location.dataSource(false));
        config.setMaximumPoolSize(location.writers() + READERS);
        config.setConnectionTimeout(WAIT_MILLIS);
        config.setValidationTimeout(WAIT_MILLIS);
        pool = new HikariDataSource(config);
    }

    /** Opens a file's path or a PostgreSQL URL. Throws {@link DatabaseSetupException} if it cannot be used. */
    public static Database open(String given) {
        Location location = Location.of(given);
        try {
            return new Database(
                    location, location.claim(() -> Schema.of(location).migrate()));
        } catch (IOException | SQLException | FlywayException e) {
            throw Schema.explain(location, e);
        }
    }

    /** Whether it looks like any server's address, and so may hold a password and must never be taken for a path. */
    public static boolean isUrl(String given) {
        return URL.matcher(given).lookingAt();
    }

    /** How many threads should write at once. */
    public int writers() {
        return location.writers();
    }

    public boolean answers() {
        try {
            return read(sql -> sql.list(row -> 0, "SELECT id FROM channel WHERE id = 0"))
                    .isEmpty();
        } catch (StoreException e) {
            return false;
        }
    }

    <T> T read(Function<Sql, T> work) {
        try (Connection loan = pool.getConnection()) {
            try {
                return work.apply(sqlFor(loan.unwrap(Connection.class)));
            } catch (RuntimeException e) {
                // Closing it rolls back whatever was begun. After a server's restart, the others are dead too.
                pool.evictConnection(loan);
                pool.getHikariPoolMXBean().softEvictConnections();
                throw e;
            }
        } catch (SQLException e) {
            throw Sql.failure(e);
        }
    }

    <T> T transaction(Function<Sql, T> work) {
        return read(sql -> sql.transaction(work));
    }

    private Sql sqlFor(Connection connection) {
        if (!connections.containsKey(connection)) {
            connections.values().removeIf(Sql::isClosed);
        }
        return connections.computeIfAbsent(connection, Sql::new);
    }

    /** Empties the write-ahead log, where rows that were deleted would otherwise linger. */
    void dropOldCopies() {
        if (location instanceof SqliteFile) {
            read(sql -> sql.list(Sql::columns, "PRAGMA wal_checkpoint(TRUNCATE)"));
        }
    }

    @Override
    public void close() {
        pool.close();
        try {
            claim.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Where the database is, fit for a log. */
    @Override
    public String toString() {
        return location.toString();
    }
}
