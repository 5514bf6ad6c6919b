package twentyone.db;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.google.common.collect.ObjectArrays;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.output.MigrateResult;
import org.jspecify.annotations.Nullable;
import twentyone.setup.SetupException;

/**
 * An open, migrated database. Every method blocks, and throws {@link DatabaseException} if the database fails.
 *
 * <p>A statement runs on the connection that its thread holds, inside {@link #transaction} or {@link #runAsGroup}.
 * Anywhere else it borrows a connection from the pool, and commits by itself.
 */
public final class Database implements AutoCloseable {
    /** How many rows of a table one step of a large deletion takes. */
    public static final int BATCH = 500;

    private static final Pattern URL =
            Pattern.compile("(?i)[a-z][a-z0-9+:]+:/|postgres(ql)?:|[^/\\\\]+:[^/\\\\]*@|.*\\bpassword\\s*=");
    private static final int WAIT_MILLIS = 500;
    private static final int SECONDS_BETWEEN_CHECKS = 3;

    /** For the deadline poller, reports and health checks. */
    private static final int READERS = 3;

    private final Location location;
    private final Closeable lock;
    private final HikariDataSource pool;
    private final boolean isNew;
    private final Optional<OpenFile> file;
    private final Optional<UpgradeCopies> copies;
    private final CompletableFuture<Void> unusable = new CompletableFuture<>();
    private final ScheduledExecutorService watchdog = Executors.newSingleThreadScheduledExecutor(
            new ThreadFactoryBuilder().setNameFormat("database").setDaemon(true).build());

    /** Keyed by the driver's own connection, because the pool wraps it anew each time it is borrowed. */
    private final Map<Connection, Sql> connections = new ConcurrentHashMap<>();

    @SuppressWarnings("ThreadLocalUsage") // each database has connections of its own
    private final ThreadLocal<Sql> held = new ThreadLocal<>();

    private Database(Location location, Closeable lock, boolean isNew, Optional<UpgradeCopies> copies)
            throws IOException {
        this.copies = copies;
        this.location = location;
        this.lock = lock;
        this.isNew = isNew;
        HikariConfig config = new HikariConfig();
        config.setDataSource(location.dataSource(false));
        config.setMaximumPoolSize(location.writers() + READERS);
        config.setConnectionTimeout(WAIT_MILLIS);
        config.setValidationTimeout(WAIT_MILLIS);
        if (location instanceof SqliteFile) {
            // A new connection could find another file at the path.
            config.setMaxLifetime(0);
        }
        pool = new HikariDataSource(config);
        file = location instanceof SqliteFile sqlite ? Optional.of(new OpenFile(sqlite)) : Optional.empty();
        var unused = watchdog.scheduleWithFixedDelay(
                this::check, SECONDS_BETWEEN_CHECKS, SECONDS_BETWEEN_CHECKS, TimeUnit.SECONDS);
    }

    /** Opens a file's path or a PostgreSQL URL. Throws {@link SetupException} if it cannot be used. */
    public static Database open(String given) {
        Location location = Location.of(given);
        try {
            AtomicBoolean isNew = new AtomicBoolean();
            Optional<UpgradeCopies> copies =
                    location instanceof SqliteFile sqlite ? Optional.of(new UpgradeCopies(sqlite)) : Optional.empty();
            Closeable lock = location.acquire(() -> {
                Flyway schema = Schema.of(location);
                copies.ifPresent(copy -> copy.makeIfMigrating(schema));
                MigrateResult result = schema.migrate();
                isNew.set(result.initialSchemaVersion == null);
            });
            return new Database(location, lock, isNew.get(), copies);
        } catch (IOException
                | SQLException
                | FlywayException
                | DatabaseException
                | HikariPool.PoolInitializationException e) {
            throw Schema.explain(location, e);
        }
    }

    /** Whether it was empty before it was opened. */
    public boolean isNew() {
        return isNew;
    }

    /** Whether it looks like a server's address. That may hold a password, so it must never be treated as a path. */
    public static boolean isUrl(String given) {
        return URL.matcher(given).lookingAt();
    }

    /** Where that database is, without any password. */
    public static String describe(String given) {
        return Location.of(given).toString();
    }

    /** How many threads should write at once. */
    public int writers() {
        return location.writers();
    }

    /** Fails with a {@link SetupException} once this process must stop using the database. It never succeeds. */
    public CompletableFuture<Void> unusable() {
        return unusable;
    }

    /** Deletes the copy from before an upgrade, once it is old enough. */
    public void deleteOldCopies(Instant now) {
        copies.ifPresent(copy -> copy.deleteExpired(now));
    }

    public boolean answers() {
        try {
            return !unusable.isDone()
                    && list(row -> 0, "SELECT id FROM channels WHERE id = 0").isEmpty();
        } catch (DatabaseException e) {
            return false;
        }
    }

    /** Returns the number of rows that changed. */
    public int execute(String statement, @Nullable Object... arguments) {
        return withConnection(sql -> sql.execute(statement, arguments));
    }

    public <T> List<T> list(RowMapper<T> mapper, String query, Object... arguments) {
        return withConnection(sql -> sql.list(mapper, query, arguments));
    }

    public <T> Optional<T> first(RowMapper<T> mapper, String query, Object... arguments) {
        return withConnection(sql -> sql.first(mapper, query, arguments));
    }

    public boolean exists(String query, Object... arguments) {
        return first(row -> 0, query, arguments).isPresent();
    }

    /** Inserts a row, given as values by column. Returns false, and changes nothing, if its key is taken. */
    public boolean insert(String table, Map<String, Object> row) {
        return execute(
                        Sql.insertInto(table, row.keySet()) + " ON CONFLICT DO NOTHING",
                        row.values().toArray())
                == 1;
    }

    /** Sets columns in the rows that match the condition, and returns how many did. */
    public int update(String table, Map<String, Object> values, String condition, Object... arguments) {
        return execute(
                "UPDATE " + table + " SET " + String.join(" = ?, ", values.keySet()) + " = ? WHERE " + condition,
                ObjectArrays.concat(values.values().toArray(), arguments, Object.class));
    }

    /**
     * Deletes a few of the rows that match the condition, so that it holds up no move. Returns true once none are left.
     *
     * @param key the columns of the table's primary key
     */
    public boolean deleteSome(String table, String key, String condition, Object... arguments) {
        String statement = "DELETE FROM %1$s WHERE (%2$s) IN (SELECT %2$s FROM %1$s WHERE %3$s LIMIT %4$d)";
        return execute(statement.formatted(table, key, condition, BATCH), arguments) < BATCH;
    }

    /** Commits all of the work, or none of it if it throws. */
    public <T> T transaction(Supplier<T> work) {
        return withConnection(sql -> sql.transaction(work));
    }

    /**
     * Runs several jobs on one connection. On SQLite they share one transaction, because each commit waits for the
     * disk. PostgreSQL shares that wait between connections by itself, so there each job commits its own writes.
     */
    public void runAsGroup(Runnable jobs) {
        Supplier<Boolean> work = () -> {
            jobs.run();
            return true;
        };
        withConnection(sql -> location instanceof SqliteFile ? sql.transaction(work) : work.get());
    }

    /** Runs one job of a group. If it throws, the others' writes still count. */
    public <T> T runInGroup(Supplier<T> job) {
        return withConnection(sql -> sql.savepoint(job));
    }

    /**
     * Completes once all that this thread has written so far is committed, and fails if that is rolled back. The
     * futures complete on this thread, in the order in which they were asked for.
     */
    public CompletableFuture<Void> committed() {
        Sql own = held.get();
        return own == null ? completedFuture(null) : own.committed();
    }

    <T> T withConnection(Function<Sql, T> work) {
        Sql own = held.get();
        if (own != null) {
            return work.apply(own);
        }
        try (Connection borrowed = pool.getConnection()) {
            Sql sql = sqlFor(borrowed.unwrap(Connection.class));
            held.set(sql);
            try {
                return work.apply(sql);
            } finally {
                held.remove();
                if (sql.isBroken()) {
                    // If the server has restarted, the other connections are dead too.
                    pool.evictConnection(borrowed);
                    pool.getHikariPoolMXBean().softEvictConnections();
                }
            }
        } catch (SQLException e) {
            throw Sql.failure(e);
        }
    }

    private Sql sqlFor(Connection connection) {
        if (!connections.containsKey(connection)) {
            connections.values().removeIf(Sql::isClosed);
        }
        return connections.computeIfAbsent(connection, Sql::new);
    }

    /** Empties the write-ahead log, where rows that were deleted would otherwise linger. */
    public void truncateLog() {
        if (location instanceof SqliteFile) {
            // A checkpoint cannot run inside a transaction.
            var unused = committed().thenRun(() -> first(row -> 0, "PRAGMA wal_checkpoint(TRUNCATE)"));
        }
    }

    private void check() {
        if (file.filter(OpenFile::isLost).isPresent()) {
            unusable.completeExceptionally(
                    new SetupException(
                            "The database " + location
                                    + " was deleted or replaced while the bot was running, so the bot stops.\nAlways stop the bot before you change its files."));
        } else if (file.isPresent()) {
            file.get().checkpoint();
        } else if (hasNewerFormat()) {
            unusable.completeExceptionally(new SetupException("A newer release has upgraded the database " + location
                    + ", so this process stops.\nUpgrade twentyone here too."));
        }
    }

    private boolean hasNewerFormat() {
        try {
            return exists("SELECT 1 FROM flyway_schema_history WHERE CAST(version AS NUMERIC) > ?", Schema.FORMAT);
        } catch (DatabaseException askAgainLater) {
            return false;
        }
    }

    @Override
    public void close() {
        if (watchdog.isShutdown()) {
            return;
        }
        watchdog.shutdown();
        try (lock) {
            if (file.isPresent()) {
                file.get().close(pool::close);
            } else {
                pool.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Where the database is, without any password. */
    @Override
    public String toString() {
        return location.toString();
    }
}
