package twentyone.db;

import java.sql.ResultSet;
import java.sql.SQLException;

/** Turns the current row of a result into a value. */
public interface RowMapper<T> {
    T map(ResultSet row) throws SQLException;
}
