package twentyone.puzzle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import twentyone.game.Rules;
import twentyone.game.StarSolver;
import twentyone.game.Stars;

/** The starter's best line on a layout, against the computer's. */
record Solution(StarSolver solver, List<Integer> turns) {
    private static final int TARGET = Rules.PLAIN.target();

    /** Empty unless the starter wins by exactly 1, and at each of their turns exactly one call does it. */
    static Optional<Solution> of(Stars layout) {
        StarSolver solver = new StarSolver(layout);
        List<Integer> turns = new ArrayList<>();
        for (int count = 0; count < TARGET && solver.leadOf(0) == 1; ) {
            int turn = count;
            if (!isStrictlyBest(turn, solver.bestAmount(turn), amount -> solver.leadWith(turn, amount))) {
                return Optional.empty();
            }
            turns.add(turn);
            count += solver.bestAmount(count);
            count += count < TARGET ? solver.bestAmount(count) : 0;
        }
        return turns.isEmpty() ? Optional.empty() : Optional.of(new Solution(solver, turns));
    }

    /** The numbers on which the starter stops. Being left with 21 is no choice. */
    List<Integer> line() {
        return turns.stream()
                .map(count -> count + solver.bestAmount(count))
                .filter(stop -> stop < TARGET)
                .toList();
    }

    /** The fewest calls to look ahead, for the right call to be strictly the best at every turn. */
    int depth() {
        int[] horizon = new int[TARGET + 1];
        for (int depth = 1; ; depth++) {
            int[] seen = horizon;
            if (turns.stream()
                    .allMatch(count -> isStrictlyBest(
                            count,
                            solver.bestAmount(count),
                            amount -> solver.gain(count, amount) - seen[count + amount]))) {
                return depth;
            }
            horizon = new int[TARGET + 1];
            for (int count = 0; count < TARGET; count++) {
                horizon[count] = Integer.MIN_VALUE;
                for (int amount = 1; amount <= mostAfter(count); amount++) {
                    horizon[count] = Math.max(horizon[count], solver.gain(count, amount) - seen[count + amount]);
                }
            }
        }
    }

    /** Empty if taking the best score each time solves it. */
    Optional<Grade> grade() {
        int depth = depth();
        return depth == 1
                ? Optional.empty()
                : Optional.of(depth <= 3 ? Grade.EASY : depth <= 5 ? Grade.NORMAL : Grade.HARD);
    }

    static int mostAfter(int count) {
        return Math.min(Rules.PLAIN.max(), TARGET - count);
    }

    private static boolean isStrictlyBest(int count, int best, IntUnaryOperator worth) {
        return IntStream.rangeClosed(1, mostAfter(count))
                .allMatch(amount -> amount == best || worth.applyAsInt(amount) < worth.applyAsInt(best));
    }
}
