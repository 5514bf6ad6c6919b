package twentyone.db;

import com.google.common.collect.ObjectArrays;
import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.flywaydb.core.api.FlywayException;
import org.jspecify.annotations.Nullable;
import twentyone.setup.SetupException;

/**
 * An open, migrated database. Every method blocks, and throws {@link DatabaseException} if the database fails.
 *
 * <p>A statement runs on the connection that its thread holds, inside {@link #transaction} or {@link #runAsGroup}.
 * Anywhere else it borrows a connection from the pool, and commits by itself.
 */
public final class Database implements AutoCloseable {
    /** Turns the current row of a result into a value. */
    public interface RowMapper<T> {
        T map(ResultSet row) throws SQLException;
    }

    /** How many rows of a table one step of a large deletion takes. */
    public static final int BATCH = 500;

    private static final Pattern URL =
            Pattern.compile("(?i)[a-z][a-z0-9+:]+:/|postgres(ql)?:|[^/\\\\]+:[^/\\\\]*@|.*\\bpassword\\s*=");
    private static final int WAIT_MILLIS = 500;

    /** For the deadline poller, reports and health checks. */
    private static final int READERS = 3;

    final Location location;
    final HikariDataSource pool;
    final AtomicBoolean logHoldsErasedRows = new AtomicBoolean();
    private final Closeable lock;
    private final boolean isNew;

    /** Keyed by the driver's own connection, because the pool wraps it anew each time it is borrowed. */
    final Map<Connection, Sql> connections = new ConcurrentHashMap<>();

    @SuppressWarnings("ThreadLocalUsage") // each database has connections of its own
    private final ThreadLocal<Sql> held = new ThreadLocal<>();

    private Database(Location location, Closeable lock, boolean isNew) {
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
    }

    /** Opens a file's path or a PostgreSQL URL. Throws {@link SetupException} if it cannot be used. */
    public static Database open(String given) {
        Location location = Location.of(given);
        try {
            AtomicBoolean isNew = new AtomicBoolean();
            Closeable lock = location.acquire(
                    () -> isNew.set(Schema.of(location).migrate().migrationsExecuted == Schema.FORMAT));
            return new Database(location, lock, isNew.get());
        } catch (IOException | FlywayException | DatabaseException | HikariPool.PoolInitializationException e) {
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

    /** PostgreSQL shares the wait for the disk between connections by itself, so it gains nothing from a group. */
    public int jobsInAGroup() {
        return location instanceof SqliteFile ? 64 : 1;
    }

    /** Whether that failure was from damage to the file, and the file still has it. That takes reading all of it. */
    public boolean isStillDamaged(DatabaseException failure) {
        return Backups.isDamage(failure)
                && !list(row -> row.getString(1), "PRAGMA integrity_check(1)").equals(List.of("ok"));
    }

    public boolean answers() {
        try {
            return !exists("SELECT 1 FROM channels WHERE id = 0");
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
        // Two statements, because for a key of several columns SQLite may answer "IN (SELECT ...)" by reading the whole
        // table.
        List<@Nullable Object[]> rows = list(
                row -> ObjectArrays.concat(Sql.columns(row).values().toArray(), arguments, Object.class),
                "SELECT " + key + " FROM " + table + " WHERE " + condition + " LIMIT " + BATCH,
                arguments);
        if (!rows.isEmpty()) {
            String delete = "DELETE FROM " + table + " WHERE " + key.replace(",", " = ? AND") + " = ? AND " + condition;
            withConnection(sql -> sql.executeAll(delete, rows));
        }
        return rows.size() < BATCH;
    }

    /** Commits all of the work, or none of it if it throws. */
    public <T> T transaction(Supplier<T> work) {
        return withConnection(sql -> sql.transaction(work));
    }

    /** Runs up to {@link #jobsInAGroup} jobs on one connection, and on SQLite in one transaction. */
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

    /** For a copy in memory of what this thread has written: runs {@code undo} if those writes are rolled back. */
    public void onRollback(Runnable undo) {
        Optional.ofNullable(held.get()).ifPresent(sql -> sql.onRollback(undo));
    }

    /** Has the {@link Watchdog} empty SQLite's write-ahead log, where rows that were erased would otherwise linger. */
    public void truncateLogSoon() {
        logHoldsErasedRows.set(true);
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

    @Override
    public void close() {
        try (lock) {
            pool.close();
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
