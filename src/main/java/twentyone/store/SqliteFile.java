package twentyone.store;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** A SQLite database on disk, which is only ever touched once it is known to be ours. */
final class SqliteFile implements Location {
    /** "TW21", in the header field that SQLite reserves for naming a file's owner. */
    private static final int APPLICATION_ID = 0x54573231;

    private static final int APPLICATION_ID_OFFSET = 68;
    private static final int HEADER_BYTES = 100;

    private final Path path;

    SqliteFile(Path path) {
        this.path = path.toAbsolutePath().normalize();
    }

    @Override
    public DataSource dataSource(boolean patient) {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(patient ? 5000 : 500);
        config.setSynchronous(SQLiteConfig.SynchronousMode.NORMAL);
        config.setGetGeneratedKeys(false);
        // A move changes a few short rows, and the log takes each page whole. This only shapes a new file.
        config.setPageSize(2048);
        // Each checkpoint waits for the disk, and writes again what has changed since the last.
        config.setWalAutocheckpoint(8000);
        // Overwrites what is deleted, so that a forgotten id is gone from the file too.
        config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        SQLiteDataSource source = new SQLiteDataSource(config);
        source.setUrl("jdbc:sqlite:" + path.toUri());
        return source;
    }

    @Override
    public Closeable claim(Runnable migrate) throws IOException, SQLException {
        boolean isNew = !exists();
        requireWritable();
        Files.createDirectories(path.getParent());
        FileChannel lock = FileChannel.open(beside("-lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            if (lock.tryLock() == null) {
                throw new DatabaseSetupException("The database " + path + " is in use by another twentyone.\n"
                        + "Stop that one first. Several bots at once need PostgreSQL.");
            }
            keepNativeLibraryBeside();
            if (isNew) {
                pragma("application_id = " + APPLICATION_ID);
            }
            migrate.run();
            // Only now, because it alters the file, and a newer release's must stay as it is.
            pragma("journal_mode = WAL");
            return lock;
        } catch (IOException | SQLException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    /** More writers only wait for each other. */
    @Override
    public int writers() {
        return 1;
    }

    @Override
    public String fix() {
        return "Set TWENTYONE_DATABASE to a backup, or to a new file in a folder that you may write to.";
    }

    /** Refuses a stranger's file. The header is read as bytes, because opening a database can change it. */
    boolean exists() throws IOException {
        if (!Files.exists(path) || (Files.isRegularFile(path) && Files.size(path) == 0)) {
            return false;
        }
        if (Files.isRegularFile(path)) {
            try (InputStream file = Files.newInputStream(path)) {
                ByteBuffer header = ByteBuffer.wrap(Arrays.copyOf(file.readNBytes(HEADER_BYTES), HEADER_BYTES));
                if (header.getInt(APPLICATION_ID_OFFSET) == APPLICATION_ID) {
                    return true;
                }
            }
        }
        throw new DatabaseSetupException(path + " is not a twentyone database, so it was left untouched.\n"
                + "Set TWENTYONE_DATABASE to the path of a new file.");
    }

    void requireWritable() {
        Path folder = Stream.iterate(path.getParent(), Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElseThrow();
        if (!Files.isDirectory(folder)
                || !Files.isWritable(folder)
                || (Files.exists(path) && !Files.isWritable(path))) {
            throw new DatabaseSetupException("The database " + path + " cannot be written.\n"
                    + "Set TWENTYONE_DATABASE to a file in a folder that you may write to.");
        }
    }

    private void pragma(String setting) throws SQLException {
        try (Connection connection = dataSource(true).getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("PRAGMA " + setting);
        }
    }

    /** Beside the real file, so that a link to it leads to the same lock. */
    private Path beside(String suffix) throws IOException {
        return Path.of((Files.exists(path) ? path.toRealPath() : path) + suffix);
    }

    /** The driver unpacks a library at each start and a killed process leaves it behind, so sweep a folder of ours. */
    private void keepNativeLibraryBeside() throws IOException {
        Path folder = Files.createDirectories(beside("-lib"));
        try (Stream<Path> leftovers = Files.list(folder)) {
            leftovers
                    .filter(file -> file.getFileName().toString().startsWith("sqlite-"))
                    .forEach(file -> file.toFile().delete());
        }
        System.setProperty("org.sqlite.tmpdir", folder.toString());
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
