package twentyone.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.google.common.collect.ContiguousSet;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StarsTest {
    private static List<Integer> numbers(String text) {
        return text.equals("none")
                ? List.of()
                : Splitter.on(' ').splitToStream(text).map(Integer::valueOf).toList();
    }

    private static Stream<StarSolver> allBoards(int stars) {
        return Sets.combinations(ContiguousSet.closed(2, 20), stars).stream().map(StarSolver::new);
    }

    /** The final lead of the seat, by playing out every line of the real game. */
    private static int bruteForce(Game game, int seat) {
        if (game.isOver()) {
            return game.variant().points(game, seat) - game.variant().points(game, 1 - seat);
        }
        IntStream leads =
                IntStream.rangeClosed(1, game.mostNumbers()).map(amount -> bruteForce(game.call(amount), seat));
        return (game.turn() == seat ? leads.max() : leads.min()).orElseThrow();
    }

    @Test
    void theSolverAgreesWithASearchOfEveryLine() {
        Random random = new Random(1);
        for (int layout = 0; layout < 40; layout++) {
            Game game = Game.start(Rules.PLAIN.withVariant(Stars.draw(7, random, any -> true)), 2);
            // A whole tree takes a second, so all but one search begin a few calls in.
            while (layout > 0 && game.count() < 7) {
                game = game.call(1 + random.nextInt(3));
            }
            List<Integer> leads = new ArrayList<>();
            for (int amount = 1; amount <= 3; amount++) {
                leads.add(bruteForce(game.call(amount), game.turn()));
                assertThat(game.variant().leadAfter(game, new Call(game.turn(), game.next(), amount)))
                        .isEqualTo(leads.get(amount - 1));
            }
            assertThat(Level.PERFECT.choose(game, random)).isEqualTo(1 + leads.indexOf(Collections.max(leads)));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "none, 0, 0, 1, -2",
        "none, 5, 0, 3, 2",
        "5 8 17 18 19, 0, 0, 1, 1",
        "5 8 17 18 19, 6, 1, 1, 1",
        "5 8 17 18 19, 12, 0, 3, 1",
        "5 11 12 18 19, 9, 1, 3, 3",
        "2 3 5 6 14 18 19, 0, 0, 2, 1",
        "2 3 5 6 14 18 19, 3, -2, 3, 1",
        "2 3 5 6 14 18 19, 16, 1, 3, 1",
        "2 3 5 6 14 18 19, 19, 5, 1, 7",
        "9 10 11 14 16 17 19, 0, 0, 2, 1",
        "4 9 10 12 13 14 19, 0, 0, 1, -1"
    })
    void workedPositions(String stars, int count, int leadSoFar, int bestAmount, int finalLead) {
        StarSolver solver = new StarSolver(numbers(stars));
        assertThat(solver.bestAmount(count)).isEqualTo(bestAmount);
        assertThat(leadSoFar + solver.leadWith(count, bestAmount)).isEqualTo(finalLead);
    }

    @ParameterizedTest
    @CsvSource({"5 8 17 18 19, 1", "2 3 5 6 14 18 19, 9", "9 10 11 14 16 17 19, 6", "4 9 10 12 13 14 19, 0"})
    void workedDepths(String stars, int depth) {
        assertThat(new StarSolver(numbers(stars)).depth()).isEqualTo(depth);
    }

    @ParameterizedTest
    @CsvSource({"5, 1119, 1147, 1316", "7, 5992, 6276, 5306"})
    void countsOfAllBoards(int stars, long shallow, long middling, long deep) {

        assertThat(allBoards(stars)
                        .filter(layout -> layout.leadOf(0) == 1)
                        .map(StarSolver::depth)
                        .filter(depth -> depth > 1)
                        .collect(Collectors.groupingBy(depth -> Math.min(2, (depth - 1) / 3), Collectors.counting())))
                .isEqualTo(Map.of(0, shallow, 1, middling, 2, deep));
    }

    @ParameterizedTest
    @CsvSource({"0, 12780", "1, 478"})
    void theBoardsThatNoHabitWins(int seat, long layouts) {
        assertThat(allBoards(7)
                        .filter(layout -> layout.isWorthPlayingFrom(seat))
                        .count())
                .isEqualTo(layouts);
    }

    @Test
    void whoeverDropsOutLosesHoweverFarAhead() {
        Game game = Game.start(Rules.PLAIN.withVariant(new Stars(numbers("2 3 5 6 14 18 19"))), 2)
                .call(3)
                .call(1);
        assertThat(game.after(new DropOut(0, Exit.TIMED_OUT, 0)).winner()).isEqualTo(1);
    }
}
