package twentyone.db;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.jspecify.annotations.Nullable;
import twentyone.setup.SetupException;

/** A host's tools for a database. Each throws {@link SetupException} with the cause and the fix. */
public final class Maintenance {
    private static final int BATCH = 20_000;

    private Maintenance() {}

    /** Says where the database is if the bot could use it. Changes nothing, and works while the bot runs. */
    public static String check(String given) {
        Location location = Location.of(given);
        try {
            if (location instanceof SqliteFile file) {
                boolean exists = file.exists();
                file.requireUsable();
                if (!exists) {
                    return file + " will be created";
                }
                Backups.fault(file).ifPresent(fault -> {
                    throw Backups.unusable(file, fault);
                });
            }
            String distance = location instanceof PostgresUrl ? checkServer(location) : "";
            Flyway schema = Schema.of(location);
            schema.validate();
            if (schema.info().current() == null && location instanceof PostgresUrl) {
                requireEmpty(location);
            }
            return location + distance;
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
        try (Database source = Database.open(from)) {
            Database.open(to).close();
            try (Sql target = Sql.open(server)) {
                target.transaction(() -> source.withConnection(sql -> copyTables(sql, target, progress)));
            }
        } catch (DatabaseException e) {
            throw new SetupException("Nothing was copied from " + file + ": " + e.getMessage() + "\n" + server.fix());
        }
    }

    static int copyTables(Sql source, Sql target, Consumer<String> progress) {
        List<String> tables = target.tables();
        target.execute("LOCK TABLE " + String.join(", ", tables));
        if (tables.stream().anyMatch(table -> count(target, table) > 0)) {
            throw new SetupException(
                    "That database already holds data, so nothing was copied.\nCopy into an empty one.");
        }
        tables.forEach(table -> copyTable(source, target, table, progress));
        return tables.size();
    }

    private static void copyTable(Sql source, Sql target, String table, Consumer<String> progress) {
        long total = count(source, table);
        List<String> columns =
                source.list(row -> row.getString("name"), "SELECT name FROM pragma_table_info(?)", table);
        String insert = Sql.insertInto(table, columns);
        List<@Nullable Object[]> batch = new ArrayList<>();
        AtomicLong copied = new AtomicLong();
        source.forEach(
                Sql::columns,
                row -> {
                    batch.add(row.values().toArray());
                    if (copied.incrementAndGet() == total || batch.size() == BATCH) {
                        target.executeAll(insert, batch);
                        batch.clear();
                        progress.accept(table + ": " + copied + " of " + total + " rows");
                    }
                },
                "SELECT * FROM " + table);
    }

    private static long count(Sql sql, String table) {
        return sql.first(row -> row.getLong(1), "SELECT count(*) FROM " + table).orElseThrow();
    }

    private static String checkServer(Location server) {
        try (Sql sql = Sql.open(server)) {
            Duration roundTrip = PostgresChecks.roundTrip(sql);
            PostgresChecks.tooFar(server, roundTrip).ifPresent(advice -> {
                throw new SetupException(advice);
            });
            PostgresChecks.requireRights(server, sql);
            return ", " + roundTrip.toMillis() + " ms away";
        }
    }

    private static void requireEmpty(Location server) {
        try (Sql sql = Sql.open(server)) {
            if (!sql.tables().isEmpty()) {
                throw new SetupException(server + " holds other tables.\nGive the bot an empty database that it owns.");
            }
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
            return file;
        } catch (IOException e) {
            throw Schema.explain(file, e);
        }
    }
}
