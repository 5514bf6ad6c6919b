package twentyone.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StarsTest {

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
            Game game = Game.start(Rules.PLAIN.withVariant(Stars.drawFor(layout % 2, random)), 2);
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
    @CsvSource(textBlock = """
            '', '', 0, 0, 1, 0, -2
            '', '', 5, 0, 3, 1, 2
            5 8 17 18 19, '', 0, 0, 1, 1, 1
            5 8 17 18 19, '', 6, 1, 1, 3, 1
            5 8 17 18 19, '', 12, 0, 3, 1, 1
            5 11 12 18 19, '', 9, 1, 3, 2, 3
            2 3 5 6 14 18 19, '', 0, 0, 2, 1, 1
            2 3 5 6 14 18 19, '', 3, -2, 3, 1, 1
            2 3 5 6 14 18 19, '', 16, 1, 3, 1, 1
            2 3 5 6 14 18 19, '', 19, 5, 1, 2, 7
            9 10 11 14 16 17 19, '', 0, 0, 2, 1, 1
            4 9 10 12 13 14 19, '', 0, 0, 1, 0, -1
            3 4 6 7 11 15 16, 18, 0, 0, 3, 1, 1
            3 4 6 7 11 15 16, 18, 6, -1, 1, 1, 1
            3 4 6 7 11 15 16, 18, 8, 0, 3, 1, 1
            3 4 6 7 11 15 16, 18, 12, 1, 3, 1, 1
            3 4 6 7 11 15 16, 18, 16, 1, 1, 1, 1
            3 4 6 7 11 15 16, 18, 20, 3, 1, 1, 1
            4 7 9 11 17, 3 6 18, 0, 0, 1, 1, 1
            4 7 9 11 17, 3 6 18, 2, 0, 3, 1, 1
            4 7 9 11 17, 3 6 18, 7, 0, 2, 1, 1
            4 7 9 11 17, 3 6 18, 11, 0, 2, 1, 1
            4 7 9 11 17, 3 6 18, 14, 0, 3, 1, 1
            4 7 9 11 17, 3 6 18, 20, 3, 1, 1, 1
            3 6 9 10 18, 2 4 20, 0, 0, 1, 1, 1
            3 6 9 10 18, 2 4 20, 3, 1, 3, 1, 1
            3 6 9 10 18, 2 4 20, 9, -1, 1, 1, 1
            3 6 9 10 18, 2 4 20, 11, 0, 3, 1, 1
            3 6 9 10 18, 2 4 20, 15, 0, 3, 1, 1
            3 6 9 10 18, 2 4 20, 19, 1, 1, 1, 1
            2 7 8 12 14 15 20, 4 5, 0, 0, 2, 0, -1
            """)
    void workedPositions(
            String stars, String traps, int count, int leadSoFar, int bestAmount, int winningCalls, int finalLead) {
        StarSolver solver = new StarSolver(Stars.parse(stars, traps));
        assertThat(solver.bestAmount(count)).isEqualTo(bestAmount);
        assertThat(leadSoFar + solver.leadWith(count, bestAmount)).isEqualTo(finalLead);
        assertThat(IntStream.rangeClosed(1, Math.min(3, 21 - count))
                        .filter(amount -> leadSoFar + solver.leadWith(count, amount) > 0))
                .hasSize(winningCalls);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aNewLayoutHasTrapsAndIsWonByOneButByNoHabit(int seat) {
        Random random = new Random(1);
        List<Stars> layouts =
                Stream.generate(() -> Stars.drawFor(seat, random)).limit(200).toList();
        assertThat(layouts).extracting(layout -> layout.traps().size()).containsOnly(1, 2, 3);
        assertThat(layouts).allSatisfy(layout -> {
            assertThat(layout.stars()).hasSize(7).doesNotContainAnyElementsOf(layout.traps());
            assertThat(new StarSolver(layout).leadOf(seat)).isOne();
            Stream.concat(
                            Arrays.stream(Habit.values())
                                    .<IntUnaryOperator>map(habit -> count -> habit.amount(layout, count)),
                            Stream.<IntUnaryOperator>of(count -> Math.max(1, Rules.PLAIN.winningAmount(count))))
                    .forEach(habit -> {
                        Game game = Game.start(Rules.PLAIN.withVariant(layout), 2);
                        while (!game.isOver()) {
                            game = game.call(
                                    game.turn() == seat
                                            ? habit.applyAsInt(game.count())
                                            : game.perfectCall().amount());
                        }
                        assertThat(game.lostBy(seat)).isTrue();
                    });
        });
    }

    @Test
    void whoeverDropsOutLosesHoweverFarAhead() {
        Game game = Game.start(Rules.PLAIN.withVariant(Stars.parse("2 3 5 6 14 18 19", "")), 2)
                .call(3)
                .call(1);
        assertThat(game.after(new DropOut(0, Exit.TIMED_OUT, 0)).winner()).isEqualTo(1);
    }
}
