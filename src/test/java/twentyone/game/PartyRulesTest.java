package twentyone.game;

import static org.assertj.core.api.Assertions.assertThat;
import static twentyone.game.GameTest.play;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PartyRulesTest {
    private static Game party(int seats, int target, Style style, boolean knockout) {
        return Game.start(new Rules(target, 4, Mistakes.DISQUALIFY, true, style, knockout, new Plain(), false), seats);
    }

    private static Game resign(Game game, int seat) {
        return game.after(new DropOut(seat, Exit.RESIGNED, 0));
    }

    @Test
    void whoeverIsLeftWithTheTargetLosesAndTheRestStillInWin() {
        Game game = play(resign(party(4, 5, Style.CLASSIC, false), 1), 2, 2);
        assertThat(game.ending()).contains(new DropOut(3, Exit.LEFT_WITH_TARGET, 5));
        assertThat(IntStream.range(0, 4).filter(game::wonBy)).containsExactly(0, 2);
        assertThat(game.endedWithLoser()).isTrue();
    }

    @Test
    void twoNumbersReverseAndMoreSkip() {
        assertThat(play(party(5, 50, Style.REVERSE, false), 1, 2, 1, 3, 4, 2, 1).calls())
                .extracting(Call::seat)
                .containsExactly(0, 1, 0, 4, 2, 0, 1);
    }

    @Test
    void reverseIsClassicForTheLastTwo() {
        assertThat(play(resign(party(3, 50, Style.REVERSE, false), 1), 3, 2, 3, 1)
                        .calls())
                .extracting(Call::seat)
                .containsExactly(0, 2, 0, 2);
    }

    @Test
    void aKnockoutStartsAgainAfterTheLoser() {
        Game second = play(party(3, 5, Style.CLASSIC, true), 4);
        assertThat(second.isOver()).isFalse();
        assertThat(List.of(second.next(), second.turn())).containsExactly(1, 2);
        Game end = play(second, 3, 2);
        assertThat(IntStream.range(0, 3).filter(end::wonBy)).containsExactly(2);
        assertThat(end.endedWithLoser()).isFalse();
    }

    @Test
    void theOthersGoOnFromTheSameNumber() {
        Game game = play(party(4, 21, Style.CLASSIC, false), 3);
        assertThat(List.of(
                        resign(game, 1).next(),
                        resign(game, 1).turn(),
                        resign(game, 3).turn()))
                .containsExactly(4, 2, 1);
    }

    @Test
    void theLastOneLeftWinsUnlessNobodyEverCalled() {
        Game game = party(3, 21, Style.CLASSIC, false);
        assertThat(resign(resign(game, 0), 1).verdict()).isEqualTo(Verdict.ABORTED);
        assertThat(resign(resign(game.call(1), 0), 1).wonBy(2)).isTrue();
    }

    @Test
    void aSurpriseFavoursNeitherSeat() {
        Random random = new Random(1);
        List<Rules> drawn = Stream.generate(() -> Rules.PLAIN.surprise(random))
                .limit(10_000)
                .toList();
        assertThat(drawn.stream().filter(rules -> rules.winningAmount(0) > 0).count())
                .isBetween(4850L, 5150L);
        assertThat(Set.copyOf(drawn)).hasSize(26 * 4).allMatch(rules -> rules.target() >= 15 && rules.target() <= 40);
    }
}
