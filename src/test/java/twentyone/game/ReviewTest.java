package twentyone.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;

class ReviewTest {
    private static final Game NEW = Game.start(Rules.PLAIN, 2);

    @Test
    void findsTheFirstCallThatThrewAWinAway() {
        Review review = new Review(GameTest.play(NEW, 1, 3, 2, 1, 3, 3, 3, 3, 2));
        assertThat(review.game().calls().stream().map(review::leaderAfter)).containsExactly(1, 1, 1, 0, 1, 0, 0, 0, 1);
        assertThat(review.firstSlip()).contains(new Review.Slip(Optional.of(new Call(1, 7, 1)), new Call(1, 7, 2)));
    }

    @Test
    void aWrongCallOnlyThrowsAwayAWinThatWasThere() {
        assertThat(new Review(NEW.after(new DropOut(0, Exit.SKIPPED, 1))).firstSlip())
                .isEmpty();
        assertThat(new Review(NEW.call(1).after(new DropOut(1, Exit.SKIPPED, 2))).firstSlip())
                .contains(new Review.Slip(Optional.empty(), new Call(1, 2, 3)));
    }
}
