package twentyone.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.output.MigrateResult;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.session.StoreException;

/** An open, migrated database. */
public final class Database implements AutoCloseable {
    private static final Pattern URL =
            Pattern.compile("(?i)[a-z][a-z0-9+:]+:/|postgres(ql)?:|[^/\\\\]+:[^/\\\\]*@|.*\\bpassword\\s*=");
    private static final int WAIT_MILLIS = 500;
    private static final int LONGEST_WAIT_SECONDS = 30;
    private static final Logger LOG = LoggerFactory.getLogger(Database.class);
    /** For the deadline poller, reports and health checks. */
    private static final int READERS = 3;

    private final Location location;
    private final Closeable claim;
    private final HikariDataSource pool;
    private final boolean isNew;
    private final Optional<Checkpoints> checkpoints;
    /** By the driver's own connection, which outlives each loan from the pool. */
    private final Map<Connection, Sql> connections = new ConcurrentHashMap<>();

    private Database(Location location, Closeable claim, boolean isNew) {
        this.location = location;
        this.claim = claim;
        this.isNew = isNew;
        HikariConfig config = new HikariConfig();
        config.setDataSource(location.dataSource(false));
        config.setMaximumPoolSize(location.writers() + READERS);
        config.setConnectionTimeout(WAIT_MILLIS);
        config.setValidationTimeout(WAIT_MILLIS);
        pool = new HikariDataSource(config);
        checkpoints =
                location instanceof SqliteFile ? Optional.of(new Checkpoints(this::checkpoint)) : Optional.empty();
    }

    /** Opens a file's path or a PostgreSQL URL. Throws {@link DatabaseSetupException} if it cannot be used. */
    public static Database open(String given) {
        Location location = Location.of(given);
        try {
            AtomicBoolean isNew = new AtomicBoolean();
            Closeable claim = location.claim(() -> {
                MigrateResult result = Schema.of(location).migrate();
                isNew.set(result.initialSchemaVersion == null);
            });
            return new Database(location, claim, isNew.get());
        } catch (IOException
                | SQLException
                | FlywayException
                | StoreException
                | HikariPool.PoolInitializationException e) {
            throw Schema.explain(location, e);
        }
    }

    /** As {@link #open}, but keeps trying for as long as a server is down. */
    public static Database await(String given) throws InterruptedException {
        for (int seconds = 1; ; seconds = Math.min(2 * seconds, LONGEST_WAIT_SECONDS)) {
            try {
                return open(given);
            } catch (DatabaseSetupException e) {
                if (!e.passing) {
                    throw e;
                }
                LOG.warn(
                        "{} Trying again in {} s.",
                        String.valueOf(e.getMessage()).replace('\n', ' '),
                        seconds);
                TimeUnit.SECONDS.sleep(seconds);
            }
        }
    }

    /** Whether opening it made its tables. */
    public boolean isNew() {
        return isNew;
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
            checkpoint("TRUNCATE");
        }
    }

    private long checkpoint(String mode) {
        return read(sql -> sql.first(row -> row.getLong("log"), "PRAGMA wal_checkpoint(" + mode + ")")
                .orElse(0L));
    }

    @Override
    public void close() {
        checkpoints.ifPresent(Checkpoints::close);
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
