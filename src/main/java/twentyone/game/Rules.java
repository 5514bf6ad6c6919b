package twentyone.game;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * The rules of one game.
 *
 * @param target the number that loses
 * @param max the most numbers in a call
 * @param party whether the game goes on without those who drop out, and counts from its first call
 * @param knockout whether reaching the target only ends a round, after which the others start again
 * @param binding whether a game for two counts from its first turn, so that nobody can back out of it
 */
public record Rules(
        int target,
        int max,
        Mistakes mistakes,
        boolean party,
        Style style,
        boolean knockout,
        Variant variant,
        boolean binding) {
    public static final Rules PLAIN =
            new Rules(21, 3, Mistakes.DISQUALIFY, false, Style.CLASSIC, false, new Plain(), false);

    /** In the plain game, how many numbers to say after {@code count} to beat any opponent, or 0 when no call does. */
    public int winningAmount(int count) {
        return Math.floorMod(target - 1 - count, max + 1);
    }

    /** In the plain game, the numbers after {@code count} that a player wins by stopping on. */
    public List<Integer> winningStops(int count) {
        return IntStream.range(count + 1, target)
                .filter(stop -> winningAmount(stop) == 0)
                .boxed()
                .toList();
    }

    public Rules withCounting(int newTarget, int newMax) {
        return new Rules(newTarget, newMax, mistakes, party, style, knockout, variant, binding);
    }

    public Rules withVariant(Variant other) {
        return new Rules(target, max, mistakes, party, style, knockout, other, binding);
    }

    public Rules asBinding() {
        return new Rules(target, max, mistakes, party, style, knockout, variant, true);
    }

    /** A random target and max. The winning seat is chosen first, because most combinations favour the starter. */
    public Rules surprise(RandomGenerator random) {
        boolean starterWins = random.nextBoolean();
        while (true) {
            Rules drawn = withCounting(random.nextInt(15, 41), random.nextInt(2, 6));
            if ((drawn.winningAmount(0) > 0) == starterWins) {
                return drawn;
            }
        }
    }
}
