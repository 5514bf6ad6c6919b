package twentyone.db;

import java.util.List;
import java.util.TreeMap;

/** Reads a whole database, so that tests can compare it or search it. */
public final class Dump {
    private Dump() {}

    /** Every row of every table, as text. */
    public static List<String> of(Database database) {
        return database.withConnection(sql -> sql.tables().stream()
                .flatMap(table -> sql.list(Sql::columns, QueryPlans.UNCHECKED + "SELECT * FROM " + table).stream()
                        .map(row -> table + new TreeMap<>(row)))
                .sorted()
                .toList());
    }
}
