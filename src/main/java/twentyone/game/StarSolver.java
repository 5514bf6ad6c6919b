package twentyone.game;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * Solves one layout of Stars, from 21 backwards. A position is just the count, because points already scored do not
 * affect the best call.
 */
public final class StarSolver {
    private static final int TARGET = Rules.PLAIN.target();
    private static final int MAX = Rules.PLAIN.max();

    private final Stars layout;

    /** What each number is worth to whoever says it. */
    private final int[] values = new int[TARGET + 1];

    /** For each count, how many more points than their rival the player to move can still score. */
    private final int[] leads = new int[TARGET + 1];

    public StarSolver(Stars layout) {
        this.layout = layout;
        layout.stars().forEach(star -> values[star] = 1);
        layout.traps().forEach(trap -> values[trap] = -Variant.TRAP_COST);
        values[TARGET] = -Variant.TRAP_COST;
        for (int count = TARGET - 1; count >= 0; count--) {
            leads[count] = leadWith(count, bestAmount(count));
        }
    }

    /** The final lead of that seat, with best play from the start. */
    public int leadOf(int seat) {
        return seat == 0 ? leads[0] : -leads[0];
    }

    /** How many numbers the shortest of the best calls has. */
    public int bestAmount(int count) {
        int best = 1;
        for (int amount = 2; amount <= Math.min(MAX, TARGET - count); amount++) {
            if (leadWith(count, amount) > leadWith(count, best)) {
                best = amount;
            }
        }
        return best;
    }

    /** How many more points than their rival a player scores from that call on, if both then play their best. */
    public int leadWith(int count, int amount) {
        return gain(count, amount) - leads[count + amount];
    }

    public int gain(int count, int amount) {
        int gain = 0;
        for (int number = count + 1; number <= count + amount; number++) {
            gain += values[number];
        }
        return gain;
    }

    /** Whether best play wins by exactly 1 from that seat, while neither the plain trick nor any habit wins. */
    boolean isWorthPlayingFrom(int seat) {
        return leadOf(seat) == 1
                && !beatsPerfect(seat, count -> Math.max(1, Rules.PLAIN.winningAmount(count)))
                && Arrays.stream(Habit.values())
                        .noneMatch(habit -> beatsPerfect(seat, count -> habit.amount(layout, count)));
    }

    private boolean beatsPerfect(int seat, IntUnaryOperator amountAt) {
        int lead = 0;
        int count = 0;
        for (int turn = 0; count < TARGET; turn = 1 - turn) {
            int amount = turn == seat ? amountAt.applyAsInt(count) : bestAmount(count);
            lead += (turn == seat ? 1 : -1) * gain(count, amount);
            count += amount;
        }
        return lead > 0;
    }
}
