package twentyone.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LevelTest {
    private final Random random = new Random(21);

    static Game at(Rules rules, int count) {
        Game game = Game.start(rules, 2);
        while (game.count() < count) {
            game = game.call(1);
        }
        return game;
    }

    @Test
    void perfectAgreesWithMinimaxUnderEveryTargetAndMax() {
        for (int target = 5; target <= 100; target++) {
            for (int max = 2; max <= 5; max++) {
                checkAgainstMinimax(Rules.PLAIN.withCounting(target, max));
            }
        }
    }

    private void checkAgainstMinimax(Rules rules) {
        // Whether the player who must call after each count can force a win.
        boolean[] wins = new boolean[rules.target()];
        for (int count = rules.target() - 2; count >= 0; count--) {
            for (int to = count + 1; to <= count + rules.max() && to < rules.target(); to++) {
                wins[count] |= !wins[to];
            }
        }
        for (Game game = Game.start(rules, 2); !game.isOver(); game = game.call(1)) {
            int amount = Level.PERFECT.choose(game, random);
            if (wins[game.count()]) {
                assertThat(wins[game.count() + amount])
                        .as("%s at %d", rules, game.count())
                        .isFalse();
            } else {
                assertThat(amount).isEqualTo(game.count() == 0 ? 1 : rules.max());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"EASY, 0.5", "NORMAL, 0.25", "HARD, 0.1", "PERFECT, 0"})
    void choosesAtRandomOnItsShareOfTurns(Level level, double share) {
        Game game = at(Rules.PLAIN, 1);
        long slips = IntStream.range(0, 30_000)
                .filter(i -> level.choose(game, random) != 3)
                .count();
        // One random choice in three is the best call anyway.
        assertThat(slips / 20_000.0).isCloseTo(share, within(0.015));
    }

    @ParameterizedTest
    @EnumSource
    void neverSaysTheTarget(Level level) {
        for (int count = 17; count < 20; count++) {
            Game game = at(Rules.PLAIN, count);
            assertThat(IntStream.range(0, 500)
                            .map(i -> game.count() + level.choose(game, random))
                            .max())
                    .hasValue(20);
        }
    }
}
