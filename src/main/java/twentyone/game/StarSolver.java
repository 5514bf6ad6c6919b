package twentyone.game;

import java.util.Arrays;
import java.util.Collection;
import java.util.function.IntUnaryOperator;

/**
 * Solves one layout of Stars, from 21 backwards. A position is just the count, because points already scored do not
 * affect the best call.
 */
public final class StarSolver {
    private static final int TARGET = Rules.PLAIN.target();
    private static final int MAX = Rules.PLAIN.max();

    private final int stars;

    /** For each count, how many more points than their rival the player to move can still score. */
    private final int[] leads = new int[TARGET + 1];

    public StarSolver(Collection<Integer> numbers) {
        this(numbers.stream().mapToInt(number -> 1 << number).sum());
    }

    /** Bit 5 stands for a star on 5. */
    public StarSolver(int bits) {
        stars = bits;
        for (int count = TARGET - 1; count >= 0; count--) {
            leads[count] = leadWith(count, bestAmount(count));
        }
    }

    /** The final lead of that seat, with best play from the start. */
    public int leadOf(int seat) {
        return seat == 0 ? leads[0] : -leads[0];
    }

    /** The fewest calls that the starter must look ahead to beat perfect play, or 0 if no number is enough. */
    public int depth() {
        int[] horizon = new int[TARGET + 1];
        for (int depth = 1; depth <= TARGET; depth++) {
            int[] seen = horizon;
            if (beatsPerfect(0, count -> bestAmount(count, seen))) {
                return depth;
            }
            horizon = new int[TARGET + 1];
            for (int count = 0; count < TARGET; count++) {
                horizon[count] = leadWith(count, bestAmount(count, seen), seen);
            }
        }
        return 0;
    }

    /** Whether best play wins by exactly 1 from that seat, while neither the plain trick nor any habit wins. */
    boolean isWorthPlayingFrom(int seat) {
        return leadOf(seat) == 1
                && !beatsPerfect(seat, count -> Math.max(1, Rules.PLAIN.winningAmount(count)))
                && Arrays.stream(Habit.values())
                        .noneMatch(habit -> beatsPerfect(
                                seat, count -> habit.choices(this, count).get(0)));
    }

    /** Whether some habit wins as the starter within that many tries, if after each slip it takes its next choice. */
    public boolean yieldsToAHabitIn(int tries) {
        return Arrays.stream(Habit.values()).anyMatch(habit -> slipsOf(habit) < tries);
    }

    int bestAmount(int count) {
        return bestAmount(count, leads);
    }

    int leadWith(int count, int amount) {
        return leadWith(count, amount, leads);
    }

    int gain(int count, int amount) {
        int said = ((1 << amount) - 1) << (count + 1);
        return Integer.bitCount(stars & said) - (count + amount == TARGET ? Variant.TARGET_COST : 0);
    }

    /**
     * The shortest of the best calls, if {@code ahead} gives the value of each later count to the player who moves
     * there.
     */
    private int bestAmount(int count, int[] ahead) {
        int best = 1;
        for (int amount = 2; amount <= Math.min(MAX, TARGET - count); amount++) {
            if (leadWith(count, amount, ahead) > leadWith(count, best, ahead)) {
                best = amount;
            }
        }
        return best;
    }

    private int leadWith(int count, int amount, int[] ahead) {
        return gain(count, amount) - ahead[count + amount];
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

    /** On a layout that is won by exactly 1, every call but the best ones loses. */
    private int slipsOf(Habit habit) {
        int slips = 0;
        int count = 0;
        while (count < TARGET) {
            for (int amount : habit.choices(this, count)) {
                if (leadWith(count, amount) == leads[count]) {
                    count += amount;
                    break;
                }
                slips++;
            }
            count += count < TARGET ? bestAmount(count) : 0;
        }
        return slips;
    }
}
