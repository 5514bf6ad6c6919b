package twentyone.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GameTest {
    private static final Game NEW = Game.start(Rules.PLAIN, 2);

    static Game play(Game game, int... amounts) {
        for (int amount : amounts) {
            game = game.call(amount);
        }
        return game;
    }

    @Test
    void thereAre121415WaysToCountToTwenty() {
        assertThat(endings(NEW, game -> game).filter(game -> game.count() == 20).count())
                .isEqualTo(121_415);
    }

    @Test
    void whoeverStartsAgainstPerfectLosesAll243Lines() {
        Random random = new Random(1);
        List<Game> lines = endings(NEW, game -> game.isOver() ? game : game.call(Level.PERFECT.choose(game, random)))
                .toList();
        assertThat(lines).hasSize(243).allMatch(game -> game.wonBy(1) && !game.wonBy(0));
    }

    @Test
    void whoeverIsLeftWithTheTargetLosesAtOnce() {
        assertThat(play(NEW, 3, 3, 3, 3, 3, 3, 2).ending()).contains(new DropOut(1, Exit.LEFT_WITH_TARGET, 21));
    }

    @Test
    void whoeverSaysTheTargetLoses() {
        assertThat(play(NEW, 3, 3, 3, 3, 3, 3, 3).ending()).contains(new DropOut(0, Exit.SAID_TARGET, 21));
    }

    @Test
    void resigningAbortsUntilEveryoneHasCalled() {
        DropOut resignation = new DropOut(0, Exit.RESIGNED, 0);
        assertThat(play(NEW, 1).after(resignation).verdict()).isEqualTo(Verdict.ABORTED);
        assertThat(play(NEW, 1).after(resignation).wonBy(1)).isFalse();
        assertThat(play(NEW, 1, 1).after(resignation).wonBy(1)).isTrue();
    }

    @Test
    void aWrongFirstCallLoses() {
        assertThat(NEW.after(new DropOut(0, Exit.SKIPPED, 1)).wonBy(1)).isTrue();
    }

    @Test
    void impossibleCallsAreBugs() {
        assertThatThrownBy(() -> NEW.call(4)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> play(NEW, 3, 3, 3, 3, 3, 3, 1, 3)).isInstanceOf(IllegalArgumentException.class);
    }

    private static Stream<Game> endings(Game game, UnaryOperator<Game> answer) {
        return game.isOver()
                ? Stream.of(game)
                : IntStream.rangeClosed(1, game.mostNumbers())
                        .boxed()
                        .flatMap(amount -> endings(answer.apply(game.call(amount)), answer));
    }
}
