package twentyone.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass
@MethodSource("twentyone.db.Engine#available")
class DatabaseTest {
    @Parameter
    Engine engine;

    @TempDir
    Path folder;

    @Test
    void aFailureClosesTheStatementsThatItDrops() throws SQLException {
        try (Sql sql = Sql.open(Location.of(create()))) {
            sql.list(row -> 0, "SELECT id FROM servers");
            PreparedStatement kept = sql.prepared.get("SELECT id FROM servers");
            assertThatThrownBy(() -> sql.execute("INSERT INTO servers (id) VALUES (1), (1)"))
                    .isInstanceOf(DatabaseException.class);
            assertThat(kept.isClosed()).isTrue();
            assertThat(sql.execute("INSERT INTO servers (id) VALUES (1)")).isOne();
        }
    }

    @Test
    void deletingSomeRowsFindsEachByItsWholeKey() {
        try (Database database = Database.open(create())) {
            database.execute(
                    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 20000) INSERT INTO rivalries (server_id, member_id, rival_id, starts) SELECT 1, i % 100, i, 0 FROM n");
            database.execute("ANALYZE rivalries");
            assertThat(database.deleteSome("rivalries", "server_id, member_id, rival_id", "member_id = ?", 7))
                    .isTrue();

            assertThat(database.list(row -> row.getInt(1), QueryPlans.UNCHECKED + "SELECT count(*) FROM rivalries"))
                    .containsExactly(19_800);
            String delete = database.connections.values().stream()
                    .flatMap(sql -> sql.prepared.keySet().stream())
                    .filter(text -> text.startsWith("DELETE"))
                    .findAny()
                    .orElseThrow();
            List<String> plan = engine == Engine.SQLITE
                    ? database.list(row -> row.getString("detail"), "EXPLAIN QUERY PLAN " + delete, 1, 7, 7, 7)
                    : database.list(row -> row.getString(1), "EXPLAIN " + delete, 1, 7, 7, 7);
            assertThat(plan).anyMatch(step -> step.matches(".*(PRIMARY KEY|Index Cond).*rival_id.*"));
        }
    }

    private String create() {
        String location = engine.create(folder);
        Database.open(location).close();
        return location;
    }
}
