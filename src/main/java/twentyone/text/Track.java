package twentyone.text;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import twentyone.game.Call;
import twentyone.game.Game;
import twentyone.game.Rules;
import twentyone.session.Session;

/** The numbers from 1 to the target: which are open, which have a star or a trap, and who said the others. */
public record Track(List<Cell> cells) {
    public record Cell(int number, boolean hasStar, boolean hasTrap, boolean isTarget, Optional<Mark> saidBy) {}

    private static final int CELLS_IN_A_ROW = 7;

    public static Track of(Session session) {
        return of(session.game(), seat -> Mark.of(session, seat));
    }

    /** Two marks cannot tell a party's players apart, so there the square marks the latest call. */
    public static Track of(Game game, IntFunction<Mark> markOfSeat) {
        Rules rules = game.rules();
        Map<Integer, Mark> marks = new HashMap<>();
        for (Call call : game.calls()) {
            Mark mark = !rules.party()
                    ? markOfSeat.apply(call.seat())
                    : call.last() == game.count() ? Mark.SQUARE : Mark.ROUND;
            IntStream.rangeClosed(call.first(), call.last()).forEach(number -> marks.put(number, mark));
        }
        // In a knockout, the numbers ahead were said in an earlier round.
        marks.keySet().removeIf(number -> number > game.count());
        if (game.wasPlayedOut() && !rules.party()) {
            marks.put(
                    rules.target(), markOfSeat.apply(game.ending().orElseThrow().seat()));
        }
        return new Track(IntStream.rangeClosed(1, rules.target())
                .mapToObj(number -> new Cell(
                        number,
                        rules.variant().stars().contains(number),
                        game.showsTrapOn(number),
                        number == rules.target(),
                        Optional.ofNullable(marks.get(number))))
                .toList());
    }

    public List<List<Cell>> rows() {
        return Lists.partition(cells, CELLS_IN_A_ROW);
    }

    /** Aligned in any fixed-width font, and narrow enough for a phone. A star is {@code *}, and a trap or the target {@code !}. */
    public String asText() {
        return rows().stream()
                .map(row -> row.stream().map(Track::asText).collect(joining()).stripTrailing())
                .collect(joining("\n"));
    }

    private static String asText(Cell cell) {
        String face = cell.saidBy().map(mark -> mark.ascii).orElse(Integer.toString(cell.number()));
        return Strings.padStart(face, 3, ' ') + (cell.isTarget() || cell.hasTrap() ? "!" : cell.hasStar() ? "*" : " ");
    }
}
