package twentyone.db;

import java.io.EOFException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.setup.Shell;

/**
 * Looks after a SQLite file that is in use. It moves the write-ahead log into the main file, so that a copy of that
 * file alone is complete, and notices if someone deletes or replaces the file.
 *
 * <p>A file that is overwritten in place keeps its identity. To notice that, a counter in its header goes up whenever
 * the database has changed. Any older copy has a lower one.
 */
final class OpenFile {
    private static final Logger LOG = LoggerFactory.getLogger(OpenFile.class);

    private static final int USER_VERSION_OFFSET = 60;

    private final SqliteFile file;

    private final Sql sql;

    /** Kept open, because closing any handle of the file would release this process's SQLite locks on it. */
    private final RandomAccessFile header;

    private final List<Optional<Object>> identity;
    private int counter;
    private long lastPages;

    OpenFile(SqliteFile file) throws IOException {
        this.file = file;
        header = new RandomAccessFile(file.toString(), "r");
        sql = Sql.open(file, false);
        // Reading creates the log, which is part of the identity.
        sql.first(row -> row.getInt(1), "PRAGMA user_version");
        identity = identity();
        counter = readHeader().getInt(USER_VERSION_OFFSET);
    }

    /**
     * Call it every few seconds. Truncating the log blocks writers, so that waits until the log has stopped growing,
     * unless it holds erased rows.
     */
    synchronized void checkpoint(AtomicBoolean holdsErasedRows) {
        try {
            long pages = checkpoint("PASSIVE");
            if (pages > 0 && pages != lastPages) {
                sql.executeOnce("PRAGMA user_version = " + (counter + 1));
                lastPages = checkpoint("PASSIVE");
                counter = Math.max(counter, readHeader().getInt(USER_VERSION_OFFSET));
            } else if (pages > 0) {
                lastPages = checkpoint("TRUNCATE");
            }
            if (holdsErasedRows.getAndSet(false) && checkpoint("TRUNCATE") != 0) {
                holdsErasedRows.set(true);
            }
        } catch (DatabaseException | IOException e) {
            LOG.debug("A checkpoint was skipped: {}", e.getMessage());
        }
    }

    synchronized boolean isLost() {
        return isMoved() || isOverwritten();
    }

    /** Saves what can be saved of a file that is lost. Otherwise it leaves the main file complete. */
    synchronized void close(Database database) throws IOException {
        if (isOverwritten()) {
            // Closing a connection would write our log into the new file.
            deleteLog();
            LOG.error("The database {} was overwritten, so nothing of the old one could be saved", file);
            return;
        }
        if (isMoved()) {
            rescue();
            deleteLog();
        }
        try (database;
                header;
                sql) {
            database.pool.close();
            checkpoint("TRUNCATE");
        } catch (DatabaseException e) {
            LOG.debug("The last checkpoint was skipped: {}", e.getMessage());
        }
    }

    /** A connection that is open can still read a file that has been deleted. */
    private void rescue() {
        Path copy = Path.of(file + ".rescued-" + Backups.timeForName());
        try {
            PrivateFiles.createParent(copy);
            PrivateFiles.open(copy).close();
            sql.execute("VACUUM INTO ?", copy.toString());
            LOG.error(
                    "The database was deleted or replaced. All that the bot held is saved in {}. To use it, run: {}",
                    copy,
                    Shell.restore(copy));
        } catch (IOException | DatabaseException e) {
            copy.toFile().delete();
            LOG.error(
                    "The database was deleted or replaced, and what the bot held could not be saved: {}",
                    e.getMessage());
        }
    }

    /** Otherwise the next start would apply our log to the file that has taken this one's place. */
    private void deleteLog() throws IOException {
        if (fileKey("-wal").equals(identity.get(1))) {
            Files.deleteIfExists(file.beside("-wal"));
            Files.deleteIfExists(file.beside("-shm"));
        }
    }

    private boolean isMoved() {
        return !identity().equals(identity);
    }

    private boolean isOverwritten() {
        try {
            ByteBuffer bytes = readHeader();
            return bytes.getInt(SqliteFile.APPLICATION_ID_OFFSET) != SqliteFile.APPLICATION_ID
                    || bytes.get(SqliteFile.WRITE_VERSION_OFFSET) != SqliteFile.WRITE_VERSION_OF_WAL
                    || bytes.getInt(USER_VERSION_OFFSET) < counter;
        } catch (IOException e) {
            return e instanceof EOFException;
        }
    }

    private ByteBuffer readHeader() throws IOException {
        byte[] bytes = new byte[SqliteFile.HEADER_BYTES];
        header.seek(0);
        header.readFully(bytes);
        return ByteBuffer.wrap(bytes);
    }

    private List<Optional<Object>> identity() {
        return Stream.of("", "-wal").map(this::fileKey).toList();
    }

    private Optional<Object> fileKey(String part) {
        try {
            return Optional.ofNullable(Files.readAttributes(file.beside(part), BasicFileAttributes.class)
                    .fileKey());
        } catch (IOException gone) {
            return Optional.empty();
        }
    }

    /** Returns the number of pages in the log. */
    private long checkpoint(String mode) {
        return sql.first(row -> row.getLong("log"), "PRAGMA wal_checkpoint(" + mode + ")")
                .orElse(0L);
    }
}
