package twentyone.db;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import javax.sql.DataSource;

/** Where a database is, and what differs between the two kinds. Its {@code toString} is fit for a log. */
sealed interface Location permits SqliteFile, PostgresUrl {
    static Location of(String given) {
        return Database.isUrl(given) ? PostgresUrl.parse(given) : new SqliteFile(Path.of(given));
    }

    /** A {@code patient} connection waits for long statements, and so is not for answering players. */
    DataSource dataSource(boolean patient);

    /** Makes the database ready for this process, around a run of {@code migrate}. Closing the result lets it go. */
    Closeable claim(Runnable migrate) throws IOException, SQLException;

    /** How many threads should write at once. */
    int writers();

    /** What to do when it cannot be opened. */
    String fix();
}
