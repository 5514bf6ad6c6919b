package twentyone.game;

import java.util.Comparator;
import java.util.stream.IntStream;

/** A way to choose a call in Stars without thinking. A good layout is one on which none of them works. */
enum Habit {
    ALWAYS_ONE(1, 0, 0),
    ALWAYS_TWO(2, 0, 0),
    ALWAYS_THREE(3, 0, 0),
    MOST_STARS_THEN_SHORTEST(1, 1, 0),
    MOST_STARS_THEN_LONGEST(3, 1, 0),
    BEST_SCORE_THEN_SHORTEST(1, 1, Variant.TRAP_COST),
    BEST_SCORE_THEN_LONGEST(3, 1, Variant.TRAP_COST);

    private final int favourite;
    private final int likesAStar;
    private final int fearsATrap;

    Habit(int favourite, int likesAStar, int fearsATrap) {
        this.favourite = favourite;
        this.likesAStar = likesAStar;
        this.fearsATrap = fearsATrap;
    }

    /** How many numbers to say after that count. No habit says 21 before it has to. */
    int amount(Stars layout, int count) {
        return IntStream.rangeClosed(1, Math.min(Rules.PLAIN.max(), Rules.PLAIN.target() - 1 - count))
                .mapToObj(amount -> new Call(0, count + 1, amount))
                .max(Comparator.<Call>comparingInt(
                                call -> likesAStar * layout.starsIn(call) - fearsATrap * layout.trapsIn(call))
                        .thenComparingInt(call -> -Math.abs(call.amount() - favourite)))
                .map(Call::amount)
                .orElse(1);
    }
}
