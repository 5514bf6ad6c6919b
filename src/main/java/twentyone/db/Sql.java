package twentyone.db;

import com.google.common.base.Throwables;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConnection;
import twentyone.db.Database.RowMapper;

/**
 * One connection, which keeps its statements prepared: SQLite's driver does not, and preparing a statement costs more
 * than running it. Failures are thrown as {@link DatabaseException}.
 */
final class Sql implements AutoCloseable {
    private interface Work<T> {
        T run() throws SQLException;
    }

    private final Connection connection;
    final Map<String, PreparedStatement> prepared = new ConcurrentHashMap<>();
    private final List<Runnable> undos = new ArrayList<>();
    private boolean inTransaction;
    private boolean failed;

    /** Set once the database has rolled the whole transaction back by itself, as SQLite may when the disk is full. */
    private @Nullable DatabaseException aborted;

    Sql(Connection connection) {
        this.connection = connection;
    }

    /** A connection of its own, outside the pool, for work that may take long. */
    static Sql open(Location location) {
        return open(location, true);
    }

    static Sql open(Location location, boolean longTimeouts) {
        try {
            return new Sql(location.dataSource(longTimeouts).getConnection());
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    static DatabaseException failure(SQLException e) {
        return new DatabaseException(String.valueOf(Throwables.getRootCause(e).getMessage()), e);
    }

    /** A row's values by the names of its columns. */
    static Map<String, @Nullable Object> columns(ResultSet row) throws SQLException {
        ResultSetMetaData names = row.getMetaData();
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        for (int column = 1; column <= names.getColumnCount(); column++) {
            values.put(names.getColumnLabel(column), row.getObject(column));
        }
        return values;
    }

    static String insertInto(String table, Collection<String> columns) {
        return "INSERT INTO " + table + " (" + String.join(", ", columns) + ") VALUES (?"
                + ", ?".repeat(columns.size() - 1) + ")";
    }

    /** Returns the number of rows that changed. */
    int execute(String statement, @Nullable Object... arguments) {
        return attempt(() -> bind(statement, arguments).executeUpdate());
    }

    /** For a statement whose text is different each time, which is therefore not kept prepared. */
    void executeOnce(String text) {
        attempt(() -> {
            try (Statement statement = connection.createStatement()) {
                return statement.execute(text);
            }
        });
    }

    int[] executeAll(String statement, List<@Nullable Object[]> rows) {
        return attempt(() -> {
            for (@Nullable Object[] row : rows) {
                bind(statement, row).addBatch();
            }
            return prepare(statement).executeBatch();
        });
    }

    <T> void forEach(RowMapper<T> mapper, Consumer<T> action, String query, Object... arguments) {
        attempt(() -> {
            try (ResultSet rows = bind(query, arguments).executeQuery()) {
                while (rows.next()) {
                    action.accept(mapper.map(rows));
                }
                return rows;
            }
        });
    }

    <T> List<T> list(RowMapper<T> mapper, String query, Object... arguments) {
        List<T> all = new ArrayList<>();
        forEach(mapper, all::add, query, arguments);
        return all;
    }

    <T> Optional<T> first(RowMapper<T> mapper, String query, Object... arguments) {
        return list(mapper, query, arguments).stream().findFirst();
    }

    /** The bot's tables, whichever migrations made them. */
    List<String> tables() {
        return attempt(() -> {
            List<String> names = new ArrayList<>();
            try (ResultSet rows =
                    connection.getMetaData().getTables(null, connection.getSchema(), "%", new String[] {"TABLE"})) {
                while (rows.next()) {
                    names.add(rows.getString("TABLE_NAME"));
                }
            }
            names.remove("flyway_schema_history");
            return names;
        });
    }

    /** Commits the work, or rolls it back if it throws. Inside another transaction, it is just part of that one. */
    <T> T transaction(Supplier<T> work) {
        if (inTransaction) {
            return work.get();
        }
        // SQLite only waits for another writer if it is asked for the write lock at the start.
        execute(connection instanceof SQLiteConnection ? "BEGIN IMMEDIATE" : "BEGIN");
        inTransaction = true;
        try {
            T result = work.get();
            execute("COMMIT");
            return result;
        } catch (RuntimeException | Error e) {
            rollBack(e, 0, "ROLLBACK");
            throw e;
        } finally {
            inTransaction = false;
            aborted = null;
            undos.clear();
        }
    }

    /** If the work throws, what it wrote is rolled back, and the transaction around it goes on. */
    <T> T savepoint(Supplier<T> work) {
        if (!inTransaction) {
            return work.get();
        }
        int earlier = undos.size();
        execute("SAVEPOINT work");
        try {
            T result = work.get();
            execute("RELEASE work");
            return result;
        } catch (RuntimeException | Error e) {
            rollBack(e, earlier, "ROLLBACK TO work", "RELEASE work");
            throw e;
        }
    }

    void onRollback(Runnable undo) {
        if (inTransaction) {
            undos.add(undo);
        }
    }

    /** Whether a statement has failed, and the connection no longer works. */
    boolean isBroken() {
        failed = failed && !attempt(() -> connection.isValid(1));
        return failed;
    }

    boolean isClosed() {
        return attempt(connection::isClosed);
    }

    @Override
    public void close() {
        attempt(() -> {
            connection.close();
            return connection;
        });
    }

    private void rollBack(Throwable cause, int firstUndo, String... statements) {
        try {
            Arrays.stream(statements).forEach(this::execute);
        } catch (DatabaseException transactionIsGone) {
            aborted = new DatabaseException(String.valueOf(cause.getMessage()), transactionIsGone);
        }
        while (undos.size() > firstUndo) {
            undos.remove(undos.size() - 1).run();
        }
    }

    private PreparedStatement bind(String text, @Nullable Object[] arguments) throws SQLException {
        if (aborted != null) {
            throw aborted;
        }
        PreparedStatement statement = prepare(text);
        for (int i = 0; i < arguments.length; i++) {
            statement.setObject(i + 1, stored(arguments[i]));
        }
        return statement;
    }

    /** Both databases have the same schema, which has only integers and text. */
    private static @Nullable Object stored(@Nullable Object value) {
        if (value instanceof Boolean flag) {
            return flag ? 1 : 0;
        }
        if (value instanceof Instant time) {
            return time.toEpochMilli();
        }
        if (value instanceof LocalDate date) {
            return date.toEpochDay();
        }
        return value instanceof Enum<?> constant ? constant.name() : value;
    }

    private PreparedStatement prepare(String text) throws SQLException {
        PreparedStatement statement = prepared.get(text);
        if (statement == null) {
            statement = connection.prepareStatement(text);
            prepared.put(text, statement);
        }
        return statement;
    }

    private <T> T attempt(Work<T> work) {
        try {
            return work.run();
        } catch (SQLException e) {
            failed = true;
            closeStatements();
            throw failure(e);
        }
    }

    /** SQLite's driver cannot run a statement again once it has failed. */
    private void closeStatements() {
        for (PreparedStatement statement : prepared.values()) {
            try {
                statement.close();
            } catch (SQLException alreadyBroken) {
                // It is dropped all the same.
            }
        }
        prepared.clear();
    }
}
