package twentyone.puzzle;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import twentyone.db.Database;

/** The SQL of the puzzle, which has one row for each member. */
public final class PuzzleStore {
    private final Database database;

    @Inject
    PuzzleStore(Database database) {
        this.database = database;
    }

    public Optional<Progress> load(long member) {
        return database.first(PuzzleStore::read, "SELECT * FROM puzzles WHERE member_id = ?", member);
    }

    /** Returns false, and stores nothing, if the member's progress is no longer {@code before}. */
    boolean save(long member, Progress before, Progress after) {
        Map<String, Object> row = Map.of(
                "member_id", member,
                "request_id", after.request(),
                "day", after.puzzle().date(),
                "tries", write(after.puzzle().tries()),
                "shared", after.shared(),
                "streak", after.streak().days(),
                "best_streak", after.streak().best(),
                "solved", after.streak().solved(),
                "solved_day", after.streak().lastSolved());
        // An upsert would bring back the row of a member who has just been forgotten.
        return before.request() == 0
                ? database.insert("puzzles", row)
                : database.update("puzzles", row, "member_id = ? AND request_id = ?", member, before.request()) == 1;
    }

    public void eraseMember(long member) {
        database.execute("DELETE FROM puzzles WHERE member_id = ?", member);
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
                row.getBoolean("shared"),
                new Streak(
                        row.getInt("streak"),
                        row.getInt("best_streak"),
                        row.getInt("solved"),
                        LocalDate.ofEpochDay(row.getLong("solved_day"))));
    }
}
