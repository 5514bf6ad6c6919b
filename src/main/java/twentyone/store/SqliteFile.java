package twentyone.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** A SQLite database on disk, which is only ever touched once it is known to be ours. */
final class SqliteFile {
    /** "TW21", in the header field that SQLite reserves for naming a file's owner. */
    private static final int APPLICATION_ID = 0x54573231;

    private static final int APPLICATION_ID_OFFSET = 68;
    private static final int BUSY_MILLIS = 500;

    private final Path path;

    SqliteFile(Path path) {
        this.path = path.toAbsolutePath().normalize();
    }

    /** Makes sure that the file is ours and can be written, creating it if need be. */
    void claim() {
        try {
            boolean isNew = isNew();
            Files.createDirectories(path.getParent());
            if (!Files.isWritable(path.getParent()) || (!isNew && !Files.isWritable(path))) {
                throw new AccessDeniedException(path.toString());
            }
            keepNativeLibraryBeside();
            if (isNew) {
                pragma("application_id = " + APPLICATION_ID);
            }
        } catch (IOException | SQLException e) {
            throw new DatabaseSetupException("The database " + path + " cannot be written (" + e
                    + ").\nSet TWENTYONE_DATABASE to a file in a folder that you may write to.");
        }
    }

    DataSource dataSource() {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(BUSY_MILLIS);
        config.setSynchronous(SQLiteConfig.SynchronousMode.NORMAL);
        config.setGetGeneratedKeys(false);
        // Overwrites what is deleted, so that a forgotten id is gone from the file too.
        config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        SQLiteDataSource source = new SQLiteDataSource(config);
        source.setUrl("jdbc:sqlite:" + path.toUri());
        return source;
    }

    void pragma(String setting) throws SQLException {
        try (Connection connection = dataSource().getConnection();
                Statement statement = connection.createStatement()) {
            statement.execute("PRAGMA " + setting);
        }
    }

    /** Reads the header as bytes, because opening a stranger's database could change it. */
    private boolean isNew() throws IOException {
        if (!Files.exists(path) || (Files.isRegularFile(path) && Files.size(path) == 0)) {
            return true;
        }
        if (Files.isRegularFile(path)) {
            try (InputStream file = Files.newInputStream(path)) {
                ByteBuffer header = ByteBuffer.wrap(Arrays.copyOf(file.readNBytes(100), 100));
                if (header.getInt(APPLICATION_ID_OFFSET) == APPLICATION_ID) {
                    return false;
                }
            }
        }
        throw new DatabaseSetupException(path + " is not a twentyone database, so it was left untouched.\n"
                + "Set TWENTYONE_DATABASE to the path of a new file.");
    }

    /** The driver unpacks a library at each start and a killed process leaves it behind, so sweep a folder of ours. */
    private void keepNativeLibraryBeside() throws IOException {
        Path folder = Files.createDirectories(Path.of(path + "-lib"));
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
