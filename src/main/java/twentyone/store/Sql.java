package twentyone.store;

import com.google.common.base.Throwables;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import twentyone.session.StoreException;

/**
 * A connection that keeps its statements prepared. SQLite's driver does not, and preparing one costs more than running
 * it. Failures are thrown as {@link StoreException}, after which the connection must not be used again.
 */
final class Sql implements AutoCloseable {
    interface Mapper<T> {
        T map(ResultSet row) throws SQLException;
    }

    private interface Work<T> {
        T run() throws SQLException;
    }

    private final Connection connection;
    private final Map<String, PreparedStatement> prepared = new HashMap<>();

    Sql(Connection connection) {
        this.connection = connection;
    }

    /** A connection of its own, outside the pool, for work that may take long. */
    static Sql open(Location location) {
        return new Sql(attempt(() -> location.dataSource(true).getConnection()));
    }

    static StoreException failure(SQLException e) {
        return new StoreException(String.valueOf(Throwables.getRootCause(e).getMessage()), e);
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

    /** Returns the number of rows that changed. */
    int execute(String statement, @Nullable Object... arguments) {
        return attempt(() -> bind(statement, arguments).executeUpdate());
    }

    void executeAll(String statement, List<@Nullable Object[]> rows) {
        attempt(() -> {
            for (@Nullable Object[] row : rows) {
                bind(statement, row).addBatch();
            }
            return prepare(statement).executeBatch();
        });
    }

    <T> void forEach(Mapper<T> mapper, Consumer<T> action, String query, Object... arguments) {
        attempt(() -> {
            try (ResultSet rows = bind(query, arguments).executeQuery()) {
                while (rows.next()) {
                    action.accept(mapper.map(rows));
                }
                return rows;
            }
        });
    }

    <T> List<T> list(Mapper<T> mapper, String query, Object... arguments) {
        List<T> all = new ArrayList<>();
        forEach(mapper, all::add, query, arguments);
        return all;
    }

    <T> Optional<T> first(Mapper<T> mapper, String query, Object... arguments) {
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

    /** If the work throws, closing the connection rolls it back. */
    <T> T transaction(Function<Sql, T> work) {
        execute("BEGIN");
        T result = work.apply(this);
        execute("COMMIT");
        return result;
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

    private PreparedStatement bind(String text, @Nullable Object[] arguments) throws SQLException {
        PreparedStatement statement = prepare(text);
        for (int i = 0; i < arguments.length; i++) {
            statement.setObject(i + 1, arguments[i] instanceof Enum<?> constant ? constant.name() : arguments[i]);
        }
        return statement;
    }

    private PreparedStatement prepare(String text) {
        return prepared.computeIfAbsent(text, unused -> attempt(() -> connection.prepareStatement(text)));
    }

    private static <T> T attempt(Work<T> work) {
        try {
            return work.run();
        } catch (SQLException e) {
            throw failure(e);
        }
    }
}
