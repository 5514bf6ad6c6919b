package twentyone.db;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import org.flywaydb.core.api.FlywayException;
import twentyone.setup.SetupException;

/** A host's tools for a database. Each throws {@link SetupException} with the cause and the fix. */
public final class Maintenance {

    private Maintenance() {}

    /** Says where the database is if the bot could use it. Changes no data, and works while the bot runs. */
    public static String check(String given) {
        Location location = Location.of(given);
        try {
            return location instanceof SqliteFile file ? checkFile(file) : checkServer((PostgresUrl) location);
        } catch (IOException | FlywayException | DatabaseException e) {
            throw Schema.explain(location, e);
        }
    }

    /** Writes a consistent copy of a SQLite database to a new file, also while the bot runs. */
    public static void backup(String given, Path copy) {
        Backups.make(
                existingFile(given, "backup is for SQLite.\nBack up PostgreSQL with its own tool, pg_dump."), copy);
    }

    /** As {@link #backup}, to a file that is named by the time. Returns that file. */
    public static Path backupInto(String given, Path folder) {
        Path copy = folder.resolve("twentyone-" + Backups.timeForName() + ".db");
        backup(given, copy);
        return copy;
    }

    /** Puts a checked copy of a backup in place of a stopped bot's database. Returns where that one is kept. */
    public static Optional<Path> restore(String given, Path backup) {
        if (!(Location.of(given) instanceof SqliteFile file)) {
            throw new SetupException("restore is for SQLite.\nRestore PostgreSQL with its own tool, pg_restore.");
        }
        try {
            return Backups.restore(file, backup);
        } catch (IOException | DatabaseException | FlywayException e) {
            throw new SetupException(
                    "Nothing was restored: " + e + "\nCheck the free space, and your rights on both files.");
        }
    }

    /** Copies a stopped bot's SQLite database into an empty PostgreSQL one, in one transaction. */
    public static void copy(String from, String to, Consumer<String> progress) {
        SqliteFile file = existingFile(
                from,
                "copy reads from SQLite.\nSet TWENTYONE_DATABASE to the file, and give PostgreSQL's URL with --to.");
        PostgresUrl server = PostgresUrl.parse(to);
        try {
            new PostgresCopy(progress).copy(file, server);
        } catch (IOException | FlywayException e) {
            throw Schema.explain(e instanceof IOException ? file : server, e);
        } catch (DatabaseException e) {
            throw new SetupException("Nothing was copied from " + file + ": " + e.getMessage() + "\n" + server.fix());
        }
    }

    private static String checkFile(SqliteFile file) throws IOException {
        boolean exists = file.exists();
        file.requireUsable();
        file.tryFolder();
        if (exists) {
            file.setAsideForeignLog();
            Backups.requireSound(file);
        }
        return file + (exists ? "" : " will be created");
    }

    private static String checkServer(PostgresUrl server) {
        try (Sql sql = Sql.open(server)) {
            Duration roundTrip = PostgresChecks.roundTrip(sql);
            PostgresChecks.tooFar(server, roundTrip).ifPresent(advice -> {
                throw new SetupException(advice);
            });
            PostgresChecks.requireRights(server, sql);
            PostgresChecks.requireOursOrEmpty(server, sql);
            Schema.of(server).validate();
            return server + ", " + roundTrip.toMillis() + " ms away"
                    + server.warning().map(". "::concat).orElse("");
        }
    }

    private static SqliteFile existingFile(String given, String ifPostgres) {
        if (!(Location.of(given) instanceof SqliteFile file)) {
            throw new SetupException(ifPostgres);
        }
        try {
            if (!file.exists()) {
                throw new SetupException(
                        "There is no database at " + file + ".\nSet TWENTYONE_DATABASE as you do for the bot.");
            }
            file.setAsideForeignLog();
            return file;
        } catch (IOException e) {
            throw Schema.explain(file, e);
        }
    }
}
