package twentyone.db;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import org.flywaydb.core.api.callback.BaseCallback;
import org.flywaydb.core.api.callback.Context;
import org.flywaydb.core.api.callback.Event;

/**
 * The end of the migration to format 4: gives each stored puzzle the stars that it was begun on. Earlier releases worked
 * those out from the date, and {@code old-layouts.tsv} has what they came to.
 */
final class OldLayouts extends BaseCallback {
    @Override
    public boolean supports(Event event, Context context) {
        return event == Event.AFTER_EACH_MIGRATE
                && context.getMigrationInfo().getVersion().getVersion().equals("4");
    }

    @Override
    public void handle(Event event, Context context) {
        Sql sql = new Sql(context.getConnection());
        // Each stored day is looked up once, and not once for each member.
        sql.executeOnce(
                "CREATE TABLE old_layouts (day BIGINT, old_board INTEGER, stars TEXT, PRIMARY KEY (day, old_board))");
        Set<Long> days = Set.copyOf(
                sql.list(row -> row.getLong(1), "SELECT day FROM puzzles UNION SELECT earlier_day FROM puzzles"));
        for (String line : days.isEmpty() ? List.<String>of() : table()) {
            List<String> cells = Splitter.on('\t').splitToList(line);
            if (!line.startsWith("#")
                    && days.contains(LocalDate.parse(cells.get(0)).toEpochDay())) {
                LocalDate day = LocalDate.parse(cells.get(0));
                sql.execute(
                        "INSERT INTO old_layouts VALUES (?, 1, ?), (?, 0, ?)", day, cells.get(1), day, cells.get(2));
            }
        }
        for (String puzzle : List.of("", "earlier_")) {
            sql.executeOnce("""
                UPDATE puzzles SET Xstars = coalesce((
                    SELECT stars FROM old_layouts WHERE day = puzzles.Xday AND old_board = puzzles.Xold_board), '')""".replace("X", puzzle));
            sql.executeOnce("ALTER TABLE puzzles DROP COLUMN " + puzzle + "old_board");
        }
        sql.executeOnce("DROP TABLE old_layouts");
    }

    private static List<String> table() {
        try {
            return Resources.readLines(Resources.getResource(OldLayouts.class, "old-layouts.tsv"), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
