package twentyone.db;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.UserPrincipal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.exception.FlywayValidateException;
import twentyone.setup.SetupException;

/** Makes and restores the backups of a SQLite database. */
final class Backups {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss-SSS").withZone(ZoneOffset.UTC);

    private Backups() {}

    static String timeForName() {
        return TIME.format(Instant.now());
    }

    static void make(SqliteFile file, Path copy) {
        try {
            // Only its owner can read a temporary file, and an interrupted backup never gets the final name.
            Path partial = Files.createTempFile(
                    Files.createDirectories(copy.toAbsolutePath().getParent()), "partial", null);
            try (Sql sql = Sql.open(file)) {
                sql.execute("VACUUM INTO ?", partial.toString());
                Files.move(partial, copy);
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (IOException e) {
            throw new SetupException(
                    Files.exists(copy)
                            ? copy + " already exists, and a backup overwrites nothing.\nGive it a new name."
                            : copy + " cannot be written.\nChoose a folder that you may write to.");
        } catch (DatabaseException e) {
            throw new SetupException("The backup failed: " + e.getMessage() + "\nCheck the free space, and try again.");
        }
    }

    /** Returns where the replaced database is kept, if there was one. */
    static Optional<Path> restore(SqliteFile file, Path backup) throws IOException {
        if (!Files.isRegularFile(backup)) {
            throw new SetupException("There is no file at " + backup + ".\nGive the path of a backup.");
        }
        Closeable lock = file.lock();
        try (lock) {
            Path target = file.beside("");
            Path scratch = Files.createTempDirectory(target.getParent(), "restore");
            try {
                Path checked = checkedCopy(backup, scratch);
                // The bot may run as another user than whoever restores.
                UserPrincipal owner = Files.getOwner(Files.exists(target) ? target : target.getParent());
                Files.setOwner(checked, owner);
                Files.setOwner(file.beside("-lock"), owner);
                Optional<Path> replaced = moveAway(target);
                Files.move(checked, target);
                return replaced;
            } finally {
                MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
            }
        }
    }

    /** Only the copy is opened, since opening a database can change it. */
    private static Path checkedCopy(Path backup, Path scratch) throws IOException {
        Path copy = Files.createTempFile(scratch, "copy", null);
        for (String part : List.of("", "-wal")) {
            if (Files.exists(Path.of(backup + part))) {
                MoreFiles.asByteSource(Path.of(backup + part)).copyTo(MoreFiles.asByteSink(Path.of(copy + part)));
            }
        }
        SqliteFile file = new SqliteFile(copy);
        if (!file.isOurs()) {
            throw unusable(backup, "is not a twentyone database");
        }
        try (Sql sql = Sql.open(file)) {
            if (!sql.list(row -> row.getString(1), "PRAGMA integrity_check").equals(List.of("ok"))) {
                throw unusable(backup, "is damaged");
            }
            Schema.of(file).validate();
        } catch (FlywayValidateException e) {
            throw unusable(backup, "was written by a newer release");
        } catch (DatabaseException | FlywayException e) {
            throw unusable(backup, "is damaged");
        }
        return copy;
    }

    /** The write-ahead log is moved too, or SQLite would apply it to the restored file. */
    private static Optional<Path> moveAway(Path database) throws IOException {
        Path replaced = Path.of(database + ".replaced-" + timeForName());
        for (String part : List.of("", "-wal", "-shm")) {
            if (Files.exists(Path.of(database + part))) {
                Files.move(Path.of(database + part), Path.of(replaced + part));
            }
        }
        return Optional.of(replaced).filter(Files::exists);
    }

    private static SetupException unusable(Path backup, String why) {
        return new SetupException(backup + " " + why + ", so nothing was restored.\nChoose another backup.");
    }
}
