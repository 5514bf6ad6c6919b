package twentyone.store;

import com.google.common.base.Throwables;
import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import twentyone.session.StoreException;

/** An open, migrated database. */
public final class Database implements AutoCloseable {
    static final List<String> TABLES =
            List.of("channel", "session", "seat", "handled", "server", "tally", "rivalry", "points");

    private static final int WAIT_MILLIS = 500;

    private final String name;
    private final HikariDataSource pool;
    private final Jdbi jdbi;

    private Database(String name, DataSource source) {
        this.name = name;
        HikariConfig config = new HikariConfig();
        config.setDataSource(source);
        config.setMaximumPoolSize(3);
        config.setConnectionTimeout(WAIT_MILLIS);
        config.setValidationTimeout(WAIT_MILLIS);
        pool = new HikariDataSource(config);
        jdbi = Jdbi.create(pool);
    }

    /** Throws {@link DatabaseSetupException} if the location cannot be used. */
    public static Database open(String location) {
        SqliteFile file = new SqliteFile(Path.of(location));
        file.claim();
        try {
            Flyway.configure()
                    .dataSource(file.dataSource())
                    .locations("classpath:twentyone/store")
                    .placeholders(Map.of("keyed", "WITHOUT ROWID"))
                    .load()
                    .migrate();
            file.pragma("journal_mode = WAL");
        } catch (FlywayException | SQLException e) {
            throw new DatabaseSetupException("The database " + file + " cannot be opened: "
                    + Throwables.getRootCause(e).getMessage()
                    + "\nRestore a backup, or set TWENTYONE_DATABASE to the path of a new file.");
        }
        return new Database(file.toString(), file.dataSource());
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
        read(sql -> sql.execute("PRAGMA wal_checkpoint(TRUNCATE)"));
    }

    @Override
    public void close() {
        pool.close();
    }

    /** Where the database is, fit for a log. */
    @Override
    public String toString() {
        return name;
    }
}
