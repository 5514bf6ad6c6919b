package twentyone.db;

import static java.util.Objects.requireNonNullElse;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteDataSource;
import org.sqlite.SQLiteOpenMode;
import twentyone.setup.SetupException;
import twentyone.setup.Shell;

/** A SQLite database on disk. A file is never opened until its header shows that it is ours. */
final class SqliteFile implements Location {
    /** "TW21", in the header field that SQLite reserves for naming a file's owner. */
    static final int APPLICATION_ID = 0x54573231;

    static final int APPLICATION_ID_OFFSET = 68;
    static final int HEADER_BYTES = 100;

    /** The suffixes of the files that make up a database. */
    static final List<String> PARTS = List.of("", "-wal", "-shm");

    static final int WRITE_VERSION_OFFSET = 18;
    static final int WRITE_VERSION_OF_WAL = 2;

    private static final Logger LOG = LoggerFactory.getLogger(SqliteFile.class);

    private final Path path;

    SqliteFile(Path path) {
        this.path = path.toAbsolutePath().normalize();
    }

    @Override
    public DataSource dataSource(boolean longTimeouts) {
        SqliteLibrary.load(nearestFolder());
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(longTimeouts ? 5000 : 500);
        // Each commit waits for the disk, so that a move which was shown survives a power cut.
        config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);

        // Otherwise a file that was deleted would silently come back empty.
        config.resetOpenMode(SQLiteOpenMode.CREATE);
        config.setGetGeneratedKeys(false);
        // Small pages, because a move changes a few short rows and each changed page is logged in full. It only affects
        // new files.
        config.setPageSize(2048);
        // Checkpoint rarely: each is slow, and writes a page only once however often it has changed.
        config.setWalAutocheckpoint(8000);
        // Overwrites what is deleted, so that a forgotten id is gone from the file too.
        config.setPragma(SQLiteConfig.Pragma.SECURE_DELETE, "true");
        SQLiteDataSource source = new SQLiteDataSource(config) {
            /** On macOS, an ordinary sync stops at the drive's cache. The driver's own setting for this is misspelt, and does nothing. */
            @Override
            public SQLiteConnection getConnection(@Nullable String user, @Nullable String password)
                    throws SQLException {
                SQLiteConnection connection = super.getConnection(user, password);
                try (Statement statement = connection.createStatement()) {
                    statement.execute("PRAGMA fullfsync = ON");
                }
                return connection;
            }
        };
        source.setUrl(url(path.toUri()));
        return source;
    }

    /** SQLite takes no host in a URI, so a Windows share goes into its path. */
    static String url(URI file) {
        return "jdbc:sqlite:" + file.toString().replaceFirst("^file://(?!/)", "file:////");
    }

    @Override
    public Closeable acquire(Runnable migrate) throws IOException {
        boolean isNew = !exists();
        Closeable lock = lock();
        try {
            if (isNew) {
                // SQLite gives the -wal and -shm files the mode of this one.
                PrivateFiles.open(path).close();
                pragma("application_id = " + APPLICATION_ID);
            }
            setAsideForeignLog();
            Scratch.sweep(path);
            UpgradeCopies.makeIfMigrating(this);
            migrate.run();
            // This changes the file, so it must wait until the migration has accepted the file's format.
            useLog();
            hideFromOthers();
            return lock;
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    /** Does what a start does to a new file in the same folder, which fails if the disk is full or lacks what SQLite needs. */
    void tryFolder() throws IOException {
        try (Scratch scratch = new Scratch(nearestFolder().resolve("any"))) {
            SqliteFile trial = new SqliteFile(Files.createFile(scratch.folder.resolve("trial.db")));
            trial.lock().close();
            trial.useLog();
        }
    }

    /** Locks other twentyone processes out until the result is closed. */
    Closeable lock() throws IOException {
        requireUsable();
        PrivateFiles.createParent(path);
        FileChannel lock = PrivateFiles.open(beside("-lock"));
        if (lock.tryLock() == null) {
            lock.close();
            throw new SetupException("The database " + path + " is in use by another twentyone.\n"
                    + "Stop that one first. Several bots at once need PostgreSQL.");
        }
        return lock;
    }

    /** Earlier releases created these files for everyone to read. */
    void hideFromOthers() {
        try {
            Path real = beside("");
            try (Stream<Path> files = Files.list(real.getParent())) {
                for (Path file : files.filter(each -> each.toString()
                                .matches(Pattern.quote(real.toString()) + "(-wal|-shm|-lock|\\.replaced-.*)?"))
                        .toList()) {
                    PrivateFiles.hideFromOthers(file);
                }
            }
        } catch (IOException notTheOwner) {
            LOG.warn("Other users of this machine can read {}. As its owner, run: chmod o= {}*", path, path);
        }
    }

    /** More writers only wait for each other. */
    @Override
    public int writers() {
        return 1;
    }

    @Override
    public String fix() {
        return "Check the disk's free space. If it is a network share, use a local disk or PostgreSQL. If the file is damaged, put a backup in its place with: "
                + Shell.restore("FILE");
    }

    /** Throws if the file exists and is not a twentyone database. */
    boolean exists() throws IOException {
        requireReadable();
        if (!Files.exists(path) || (Files.isRegularFile(path) && Files.size(path) == 0)) {
            return false;
        }
        if (Files.isRegularFile(path) && isOurs()) {
            return true;
        }
        throw new SetupException(path + " is not a twentyone database, so it was left untouched.\n"
                + "Set TWENTYONE_DATABASE to the path of a new file, or if it is a damaged one, run: "
                + Shell.restore("FILE"));
    }

    void requireReadable() throws IOException {
        Path folder = nearestFolder();
        if (Files.isDirectory(folder) && !Files.isExecutable(folder)) {
            throw mayNotRead(folder);
        }
        for (String part : PARTS) {
            if (Files.exists(beside(part)) && !Files.isReadable(beside(part))) {
                throw mayNotRead(beside(part));
            }
        }
    }

    private static SetupException mayNotRead(Path path) {
        return new SetupException("This user has no permission to read " + path
                + ".\nRun twentyone as the user who owns it, or give it to this one with chown.");
    }

    boolean isOurs() throws IOException {
        return header().getInt(APPLICATION_ID_OFFSET) == APPLICATION_ID;
    }

    /**
     * A backup is not in WAL mode. So a log beside one is from the database that it was put in place of, and SQLite would
     * ruin the backup with it. So call this before the file is opened.
     */
    void setAsideForeignLog() throws IOException {
        Path log = beside("-wal");
        if (Files.exists(log) && header().get(WRITE_VERSION_OFFSET) != WRITE_VERSION_OF_WAL) {
            Path aside = Files.move(log, beside(".replaced-" + Backups.timeForName() + "-wal"));
            Files.deleteIfExists(beside("-shm"));
            LOG.warn("{} was left by the database that was here before, so it is now {}", log, aside);
        }
    }

    /** It is read as bytes, because opening a database can change it. */
    private ByteBuffer header() throws IOException {
        try (InputStream file = Files.newInputStream(path)) {
            return ByteBuffer.wrap(Arrays.copyOf(file.readNBytes(HEADER_BYTES), HEADER_BYTES));
        }
    }

    private void useLog() {
        try (Sql sql = Sql.open(this)) {
            sql.executeOnce("PRAGMA journal_mode = WAL");
            // Only this maps the log's shared memory, which some network shares cannot do.
            sql.executeOnce("PRAGMA user_version");
        }
    }

    /** Throws for whatever would keep a bot from starting on this file. */
    void requireUsable() throws IOException {
        Path folder = nearestFolder();
        boolean partsWritable = Stream.of(beside(""), beside("-lock"), beside("-wal"), beside("-shm"))
                .filter(Files::exists)
                .allMatch(Files::isWritable);
        if (!Files.isDirectory(folder) || !Files.isWritable(folder) || !partsWritable) {
            throw new SetupException(
                    "The database " + path + " cannot be written.\n"
                            + "Give this user the right to write to it and its folder, or set TWENTYONE_DATABASE to a file where you may.");
        }
        SqliteLibrary.load(folder);
    }

    private Path nearestFolder() {
        return Stream.iterate(requireNonNullElse(path.getParent(), path), Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElseThrow();
    }

    private void pragma(String setting) {
        try (Sql sql = Sql.open(this)) {
            sql.executeOnce("PRAGMA " + setting);
        }
    }

    /** The real file's path with a suffix. Links are followed, so that two paths to one database share a lock. */
    Path beside(String suffix) throws IOException {
        return Path.of((Files.exists(path) ? path.toRealPath() : path) + suffix);
    }

    @Override
    public String toString() {
        return path.toString();
    }
}
