package twentyone.db;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import twentyone.setup.SetupException;

/** Copies a stopped bot's SQLite database into PostgreSQL. An old format is upgraded there, so the file stays as it is. */
record PostgresCopy(Consumer<String> progress) {
    private static final int BATCH = 20_000;

    void copy(SqliteFile file, PostgresUrl server) throws IOException {
        Closeable lock = file.lock();
        try (lock;
                Sql source = Sql.open(file);
                Sql target = Sql.open(server)) {
            Backups.requireSound(file);
            int format = Schema.formatOf(file);
            server.acquire(() -> {
                        Schema.of(server).validate();
                        target.transaction(() -> makeRoom(target, Schema.formatOf(server) > format));
                        Schema.of(server, format).migrate();
                        target.transaction(() -> copyTables(source, target));
                        Schema.of(server).migrate();
                    })
                    .close();
        }
    }

    int copyTables(Sql source, Sql target) {
        List<String> tables = source.tables();
        PostgresChecks.hideFromTheWeb(target, tables);
        tables.forEach(table -> copyTable(source, target, table));
        return tables.size();
    }

    /** A bot that was started there, and never played on, has left its tables and the days on which it ran. */
    private static int makeRoom(Sql target, boolean hasNewerTables) {
        List<String> tables = target.tables();
        for (String table : tables) {
            target.executeOnce("LOCK TABLE " + table);
            if (!table.equals("runs") && count(target, table) > 0) {
                throw new SetupException(
                        "That database already holds data, so nothing was copied.\nCopy into an empty one.");
            }
        }
        if (hasNewerTables) {
            target.executeOnce("DROP TABLE IF EXISTS flyway_schema_history, " + String.join(", ", Schema.TABLES));
        } else if (tables.contains("runs")) {
            target.execute("DELETE FROM runs");
        }
        return tables.size();
    }

    private void copyTable(Sql source, Sql target, String table) {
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
}
