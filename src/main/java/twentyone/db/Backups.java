package twentyone.db;

import com.google.common.base.Throwables;
import com.google.common.io.MoreFiles;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.sqlite.SQLiteErrorCode;
import twentyone.setup.SetupException;
import twentyone.setup.Shell;

/** Makes and restores the backups of a SQLite database. */
final class Backups {
    static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss-SSS").withZone(ZoneOffset.UTC);

    private static final String DAMAGED = "is damaged";

    private Backups() {}

    static String timeForName() {
        return TIME.format(Instant.now());
    }

    /** The copy only gets its name once it is complete, and has passed the checks of a restore. */
    static void make(SqliteFile file, Path copy) {
        try (Scratch scratch = new Scratch(copy);
                Sql sql = Sql.open(file)) {
            Path partial = Files.createTempFile(scratch.folder, "copy", null);
            sql.execute("VACUUM INTO ?", partial.toString());
            fault(new SqliteFile(partial)).ifPresent(fault -> {
                throw unusable(file, fault);
            });
            Files.move(partial, copy);
        } catch (IOException e) {
            throw new SetupException(
                    Files.exists(copy)
                            ? copy + " already exists, and a backup overwrites nothing.\nGive it a new name."
                            : copy + " cannot be written.\nChoose a folder that you may write to.");
        } catch (DatabaseException e) {
            throw isDamage(e)
                    ? unusable(file, DAMAGED)
                    : new SetupException("The database could not be copied to " + copy + ": " + e.getMessage()
                            + "\nFree as much space as the database takes, and try again.");
        }
    }

    static void requireSound(SqliteFile file) {
        fault(file).ifPresent(fault -> {
            throw unusable(file, fault);
        });
    }

    /** Why a bot could not use that file, if it could not. */
    private static Optional<String> fault(SqliteFile file) {
        try (Sql sql = Sql.open(file)) {
            if (!sql.list(row -> row.getString(1), "PRAGMA integrity_check").equals(List.of("ok"))) {
                return Optional.of(DAMAGED);
            }
            Schema.of(file).validate();
            return Optional.empty();
        } catch (FlywayValidateException e) {
            return Optional.of("was written by a newer release");
        } catch (DatabaseException | FlywayException e) {
            if (isDamage(e)) {
                return Optional.of(DAMAGED);
            }
            throw e;
        }
    }

    /** A file that is only locked, or may not be read, must not be called damaged: the host would restore older data. */
    static boolean isDamage(RuntimeException failure) {
        return Throwables.getRootCause(failure) instanceof SQLException cause
                && (cause.getErrorCode() == SQLiteErrorCode.SQLITE_CORRUPT.code
                        || cause.getErrorCode() == SQLiteErrorCode.SQLITE_NOTADB.code);
    }

    private static SetupException unusable(SqliteFile file, String fault) {
        return new SetupException("The database " + file + " " + fault + ".\n"
                + (fault.equals(DAMAGED)
                        ? "Stop the bot, and put an earlier backup in its place with: " + Shell.restore("FILE")
                        : "Upgrade twentyone."));
    }

    /** Returns where the replaced database is kept, if there was one. */
    static Optional<Path> restore(SqliteFile file, Path backup) throws IOException {
        new SqliteFile(backup).requireReadable();
        if (!Files.isRegularFile(backup)) {
            throw new SetupException("There is no file at " + backup + ".\nGive the path of a backup.");
        }
        Closeable lock = file.lock();
        Path target = file.beside("");
        try (lock;
                Scratch scratch = new Scratch(target)) {
            Path checked = checkedCopy(backup, scratch.folder);
            PrivateFiles.handOver(checked, target);
            PrivateFiles.handOver(file.beside("-lock"), target);
            file.hideFromOthers();
            // If the process is stopped now, deleting the scratch folder waits until the database is in place.
            synchronized (scratch) {
                // This throws if it has already been deleted.
                Path ready = checked.toRealPath();
                Optional<Path> replaced = moveAway(target);
                Files.move(ready, target);
                return replaced;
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
        file.setAsideForeignLog();
        Optional<String> fault = file.isOurs() ? fault(file) : Optional.of("is not a twentyone database");
        if (fault.isPresent()) {
            throw new SetupException(backup + " " + fault.get() + ", so nothing was restored.\nChoose another backup.");
        }
        return copy;
    }

    /** The write-ahead log is moved too, or SQLite would apply it to the restored file. */
    private static Optional<Path> moveAway(Path database) throws IOException {
        Path replaced = Path.of(database + ".replaced-" + timeForName());
        for (String part : SqliteFile.PARTS) {
            if (Files.exists(Path.of(database + part))) {
                Files.move(Path.of(database + part), Path.of(replaced + part));
            }
        }
        return Optional.of(replaced).filter(Files::exists);
    }
}
