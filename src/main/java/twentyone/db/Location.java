package twentyone.db;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import javax.sql.DataSource;

/** Where a database is, and what differs between the two kinds. Its {@code toString} holds no password. */
sealed interface Location permits SqliteFile, PostgresUrl {

    static Location of(String given) {
        return Database.isUrl(given) ? PostgresUrl.parse(given) : new SqliteFile(Path.of(given));
    }

    /**
     * With {@code longTimeouts}, statements may take as long as they need, so it must not be used to answer players.
     */
    DataSource dataSource(boolean longTimeouts);

    /**
     * Prepares the database for this process, and runs {@code migrate} under a lock. Close the result when done with
     * the database.
     */
    Closeable acquire(Runnable migrate) throws IOException;

    /** How many threads should write at once. */
    int writers();

    /** What to do when it cannot be opened. */
    String fix();
}
