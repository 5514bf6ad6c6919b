package twentyone.game;

import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * What a position is worth, and who has won. The turns and the calls are the same in every variant.
 *
 * <p>A lead is a difference in points between the two players. A positive lead is a win.
 */
public sealed interface Variant permits Plain, Stars {
    /** What a trap costs. The target is always one, and with nothing to score, it alone decides the game. */
    int TRAP_COST = 2;

    /** The numbers that score a point each, in rising order. */
    List<Integer> stars();

    /** The traps besides the target, in rising order. */
    List<Integer> traps();

    /** Whether the seat is among the winners of a game that has been decided. */
    boolean isWinner(Game game, int seat);

    /**
     * The caller's final lead if both play their best after that call. The call may be a past one or a possible next
     * one.
     */
    int leadAfter(Game game, Call call);

    /** Whether each game has a random layout. If not, the same seat can force a win every time. */
    boolean isRandom();

    /** The same variant for a new game. If its layout is random, best play wins it from {@code favouredSeat}. */
    Variant randomized(int favouredSeat, RandomGenerator random);

    /** The best call that could have been made instead of that one. Of equally good calls, it is the shortest. */
    default Call bestInsteadOf(Game game, Call call) {
        return IntStream.rangeClosed(
                        1, Math.min(game.rules().max(), game.rules().target() - call.first() + 1))
                .mapToObj(amount -> new Call(call.seat(), call.first(), amount))
                .max(Comparator.<Call>comparingInt(other -> leadAfter(game, other))
                        .thenComparingInt(other -> -other.amount()))
                .orElse(call);
    }

    /** The next call of a player who makes no mistake. */
    Call perfectCall(Game game);

    default int starsIn(Call call) {
        return (int) stars().stream().filter(call::has).count();
    }

    /** Not counting the target. */
    default int trapsIn(Call call) {
        return (int) traps().stream().filter(call::has).count();
    }

    default int points(Game game, int seat) {
        int scored = game.calls().stream()
                .filter(call -> call.seat() == seat)
                .mapToInt(call -> starsIn(call) - TRAP_COST * trapsIn(call))
                .sum();
        return game.ending()
                        .filter(out -> out.seat() == seat && out.exit().reachedTarget())
                        .isPresent()
                ? scored - TRAP_COST
                : scored;
    }
}
