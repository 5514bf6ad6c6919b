package twentyone.game;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** A way to choose a call in Stars without thinking. A good layout is one on which none of them works. */
enum Habit {
    ONE_TWO_THREE(false, 1, 2, 3),
    ONE_THREE_TWO(false, 1, 3, 2),
    TWO_ONE_THREE(false, 2, 1, 3),
    TWO_THREE_ONE(false, 2, 3, 1),
    THREE_ONE_TWO(false, 3, 1, 2),
    THREE_TWO_ONE(false, 3, 2, 1),
    MOST_STARS_THEN_SHORTEST(true, 1, 2, 3),
    MOST_STARS_THEN_LONGEST(true, 3, 2, 1);

    private final boolean grabsStars;

    @SuppressWarnings("ImmutableEnumChecker") // made by List.of
    private final List<Integer> amounts;

    Habit(boolean grabsStars, int first, int second, int third) {
        this.grabsStars = grabsStars;
        this.amounts = List.of(first, second, third);
    }

    /** How many numbers to say after that count, with the favourite first. Saying 21 always comes last. */
    List<Integer> choices(StarSolver layout, int count) {
        int left = Rules.PLAIN.target() - count;
        List<Integer> choices = new ArrayList<>(amounts);
        choices.removeIf(amount -> amount > left);
        choices.sort(
                Comparator.comparingInt(amount -> amount == left ? 1 : grabsStars ? -layout.gain(count, amount) : 0));
        return choices;
    }
}
