package twentyone.store;

import com.google.common.base.Throwables;
import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import twentyone.session.StoreException;

/** An open, migrated database. */
public final class Database implements AutoCloseable {
    private static final Pattern URL = Pattern.compile("(?i)[a-z][a-z0-9+:]+:/|postgres(ql)?:");
    private static final int WAIT_MILLIS = 500;
    /** For the deadline poller, reports and health checks. */
    private static final int READERS = 3;

    private final Location location;
    private final Closeable claim;
    private final HikariDataSource pool;
    private final Jdbi jdbi;

    private Database(Location location, Closeable claim) {
        this.location = location;
        this.claim = claim;
        HikariConfig config = new HikariConfig();
        config.setDataSource(location.dataSource(false));
        config.setMaximumPoolSize(location.writers() + READERS);
        config.setConnectionTimeout(WAIT_MILLIS);
        config.setValidationTimeout(WAIT_MILLIS);
        pool = new HikariDataSource(config);
        jdbi = Jdbi.create(pool);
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

    /** Whether it looks like any kind of URL, and so may hold a password and must never be taken for a path. */
    public static boolean isUrl(String given) {
        return URL.matcher(given).lookingAt();
    }

    /** How many threads should write at once. */
    public int writers() {
        return location.writers();
    }

    public boolean answers() {
        try {
            return read(sql -> sql.select("SELECT count(*) FROM channel WHERE id = 0")
                            .mapTo(int.class)
                            .one())
                    == 0;
        } catch (StoreException e) {
            return false;
        }
    }

    <T> T read(Function<Handle, T> work) {
        try (Handle handle = jdbi.open()) {
            return work.apply(handle);
        } catch (JdbiException e) {
            // A connection that has failed may be dead, or stuck inside a transaction.
            pool.getHikariPoolMXBean().softEvictConnections();
            throw new StoreException(String.valueOf(Throwables.getRootCause(e).getMessage()), e);
        }
    }

    <T> T transaction(Function<Handle, T> work) {
        return read(handle -> handle.inTransaction(work::apply));
    }

    /** Empties the write-ahead log, where rows that were deleted would otherwise linger. */
    void dropOldCopies() {
        if (location instanceof SqliteFile) {
            read(sql -> sql.execute("PRAGMA wal_checkpoint(TRUNCATE)"));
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
