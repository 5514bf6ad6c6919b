package twentyone.store;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.ObjectArrays;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import twentyone.puzzle.Progress;
import twentyone.puzzle.Puzzle;
import twentyone.puzzle.PuzzleStore;
import twentyone.puzzle.Streak;

final class SqlPuzzleStore implements PuzzleStore {
    private final Database database;

    @Inject
    SqlPuzzleStore(Database database) {
        this.database = database;
    }

    @Override
    public Optional<Progress> load(long member) {
        return database.read(
                sql -> sql.first(SqlPuzzleStore::read, "SELECT * FROM puzzle WHERE member_id = ?", member));
    }

    @Override
    public boolean save(long member, Progress before, Progress after) {
        Streak streak = after.streak();
        Object[] row = {
            after.request(),
            after.puzzle().date().toEpochDay(),
            write(after.puzzle().tries()),
            SessionRows.flag(after.shared()),
            streak.days(),
            streak.best(),
            streak.solved(),
            streak.lastSolved().toEpochDay(),
            member
        };
        // Not one upsert, which would bring back a row that has just been forgotten.
        return database.transaction(sql -> before.request() == 0
                        ? sql.execute("""
                INSERT INTO puzzle (request_id, day, tries, shared, streak, best_streak, solved, solved_day, member_id)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING""", row)
                        : sql.execute("""
                UPDATE puzzle SET request_id = ?, day = ?, tries = ?, shared = ?, streak = ?, best_streak = ?, solved = ?, solved_day = ?
                WHERE member_id = ? AND request_id = ?""", ObjectArrays.concat(row, before.request())))
                == 1;
    }

    private static String write(List<List<Integer>> tries) {
        return tries.stream().map(Joiner.on("")::join).collect(joining(" "));
    }

    private static Progress read(ResultSet row) throws SQLException {
        List<List<Integer>> tries = Splitter.on(' ')
                .splitToStream(row.getString("tries"))
                .map(digits ->
                        digits.chars().map(Character::getNumericValue).boxed().toList())
                .toList();
        return new Progress(
                row.getLong("request_id"),
                new Puzzle(LocalDate.ofEpochDay(row.getLong("day")), tries),
                row.getInt("shared") == 1,
                new Streak(
                        row.getInt("streak"),
                        row.getInt("best_streak"),
                        row.getInt("solved"),
                        LocalDate.ofEpochDay(row.getLong("solved_day"))));
    }
}
