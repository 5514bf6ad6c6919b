package twentyone.puzzle;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import jakarta.inject.Inject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import twentyone.db.Database;
import twentyone.game.Stars;

/** The SQL of the members' own puzzles, which has one row for each member. */
public record PuzzleStore(Database database) {

    @Inject
    public PuzzleStore {}

    Progress load(long member) {
        return database.first(PuzzleStore::read, "SELECT * FROM puzzles WHERE member_id = ?", member)
                .orElse(Progress.NONE);
    }

    /** Returns false, and stores nothing, if the member's progress is no longer {@code before}. */
    boolean save(long member, Progress before, Progress after) {
        Map<String, Object> row = ImmutableMap.<String, Object>builder()
                .put("member_id", member)
                .put("request_id", after.request())
                .putAll(columns("", after.latest()))
                .putAll(columns("earlier_", after.earlier()))
                .putAll(after.streak().columns())
                .put("solved", after.solved())
                .put("best_streak", after.bestStreak())
                .buildOrThrow();
        // An upsert would bring back the row of a member who has just been forgotten.
        return before.request() == 0
                ? database.insert("puzzles", row)
                : database.update("puzzles", row, "member_id = ? AND request_id = ?", member, before.request()) == 1;
    }

    void noteShared(long member, LocalDate date) {
        database.execute(
                "UPDATE puzzles SET shared_day = ? WHERE member_id = ? AND shared_day < ?", date, member, date);
    }

    /** Whether the member has shared that puzzle or a later one, anywhere. */
    boolean hasShared(long member, LocalDate date) {
        return database.exists("SELECT 1 FROM puzzles WHERE member_id = ? AND shared_day >= ?", member, date);
    }

    public void eraseMember(long member) {
        database.execute("DELETE FROM puzzles WHERE member_id = ?", member);
    }

    private static Map<String, Object> columns(String prefix, Puzzle puzzle) {
        return Map.of(
                prefix + "day",
                puzzle.date(),
                prefix + "stars",
                Joiner.on(' ').join(puzzle.layout().stars()),
                prefix + "traps",
                Joiner.on(' ').join(puzzle.layout().traps()),
                prefix + "tries",
                puzzle.tries().stream().map(Joiner.on("")::join).collect(joining(" ")));
    }

    private static Progress read(ResultSet row) throws SQLException {
        return new Progress(
                row.getLong("request_id"),
                readPuzzle("", row),
                readPuzzle("earlier_", row),
                Streak.read(row),
                row.getInt("solved"),
                row.getInt("best_streak"));
    }

    private static Puzzle readPuzzle(String prefix, ResultSet row) throws SQLException {
        List<List<Integer>> tries = Splitter.on(' ')
                .splitToStream(row.getString(prefix + "tries"))
                .map(digits ->
                        digits.chars().map(Character::getNumericValue).boxed().toList())
                .toList();
        LocalDate date = LocalDate.ofEpochDay(row.getLong(prefix + "day"));
        Stars layout = Stars.parse(row.getString(prefix + "stars"), row.getString(prefix + "traps"));
        // The migration knows no layout for a date that only a wrong clock could have given.
        return layout.equals(Stars.EMPTY) ? Puzzle.of(date) : new Puzzle(date, layout, tries);
    }
}
