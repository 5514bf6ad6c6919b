package twentyone.store;

import com.google.common.base.Throwables;
import com.google.common.collect.Iterables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.PreparedBatch;
import twentyone.session.StoreException;

/** A host's tools for a database. Each throws {@link DatabaseSetupException} with the cause and the fix. */
public final class Maintenance {
    private static final int BATCH = 1000;
    private static final int ROWS_PER_REPORT = 50 * BATCH;

    private Maintenance() {}

    /** Says where the database is if the bot could use it. Changes nothing, and works while the bot runs. */
    public static String check(String given) {
        Location location = Location.of(given);
        try {
            if (location instanceof SqliteFile file) {
                boolean exists = file.exists();
                file.requireWritable();
                if (!exists) {
                    return file + " will be created";
                }
            }
            Flyway schema = Schema.of(location);
            schema.validate();
            if (schema.info().current() == null && location instanceof PostgresUrl) {
                requireEmptyAndWritable(location);
            }
            return location.toString();
        } catch (IOException | FlywayException | JdbiException e) {
            throw Schema.explain(location, e);
        }
    }

    /** Writes a consistent copy of a SQLite database to a new file, also while the bot runs. */
    public static void backup(String given, Path copy) {
        SqliteFile file = existingFile(given, "backup is for SQLite.\nBack up PostgreSQL with its own tool, pg_dump.");
        try {
            Files.createDirectories(copy.toAbsolutePath().getParent());
            Files.createFile(copy);
        } catch (IOException e) {
            throw new DatabaseSetupException(
                    Files.exists(copy)
                            ? copy + " already exists, and a backup overwrites nothing.\nGive it a new name."
                            : copy + " cannot be written.\nChoose a folder that you may write to.");
        }
        try {
            Jdbi.create(file.dataSource(true))
                    .useHandle(sql ->
                            sql.execute("VACUUM INTO ?", copy.toAbsolutePath().toString()));
        } catch (JdbiException e) {
            copy.toFile().delete();
            throw new DatabaseSetupException("The backup failed: "
                    + Throwables.getRootCause(e).getMessage() + "\nCheck the free space, and try again.");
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
            Jdbi.create(server.dataSource(true)).useTransaction(target -> {
                target.execute("LOCK TABLE " + String.join(", ", Schema.TABLES));
                if (Schema.TABLES.stream().anyMatch(table -> count(target, table) > 0)) {
                    throw new DatabaseSetupException(
                            server + " already holds data, so nothing was copied.\nCopy into an empty database.");
                }
                Schema.TABLES.forEach(table -> source.read(sql -> copyTable(sql, target, table, progress)));
            });
        } catch (JdbiException | StoreException e) {
            throw new DatabaseSetupException("Nothing was copied from " + file + ": "
                    + Throwables.getRootCause(e).getMessage() + "\n" + server.fix());
        }
    }

    private static long copyTable(Handle source, Handle target, String table, Consumer<String> progress) {
        long total = count(source, table);
        long copied = 0;
        for (List<Map<String, Object>> rows :
                Iterables.partition(source.select("SELECT * FROM " + table).mapToMap(), BATCH)) {
            Set<String> columns = rows.get(0).keySet();
            try (PreparedBatch batch = target.prepareBatch("INSERT INTO " + table + " (" + String.join(", ", columns)
                    + ") VALUES (:" + String.join(", :", columns) + ")")) {
                rows.forEach(row -> batch.bindMap(row).add());
                batch.execute();
            }
            copied += rows.size();
            if (copied % ROWS_PER_REPORT == 0 && copied < total) {
                progress.accept(table + ": " + copied + " of " + total);
            }
        }
        progress.accept(table + ": " + copied + " of " + total);
        return copied;
    }

    private static long count(Handle sql, String table) {
        return sql.select("SELECT count(*) FROM " + table).mapTo(long.class).one();
    }

    private static void requireEmptyAndWritable(Location server) {
        boolean usable = Jdbi.create(server.dataSource(true))
                .withHandle(sql -> sql.select("""
                SELECT coalesce(has_schema_privilege(current_schema(), 'CREATE'), false)
                       AND NOT EXISTS (SELECT 1 FROM pg_tables WHERE schemaname = current_schema())""").mapTo(boolean.class).one());
        if (!usable) {
            throw new DatabaseSetupException(
                    server
                            + " holds other tables, or its user may not create any.\nGive the bot an empty database that it owns.");
        }
    }

    private static SqliteFile existingFile(String given, String ifPostgres) {
        if (!(Location.of(given) instanceof SqliteFile file)) {
            throw new DatabaseSetupException(ifPostgres);
        }
        try {
            if (!file.exists()) {
                throw new DatabaseSetupException(
                        "There is no database at " + file + ".\nSet TWENTYONE_DATABASE as you do for the bot.");
            }
            return file;
        } catch (IOException e) {
            throw Schema.explain(file, e);
        }
    }
}
