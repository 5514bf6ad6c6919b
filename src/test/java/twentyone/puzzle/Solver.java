package twentyone.puzzle;

import java.time.LocalDate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import twentyone.session.Request;

/** Plays puzzles for tests. */
public final class Solver {
    private Solver() {}

    /** The next call of a player who makes that many slips, each as soon as one can be made, and then plays their best. */
    public static int amount(Puzzle puzzle, int slips) {
        int best = puzzle.game().perfectCall().amount();
        return puzzle.tries().size() > slips
                ? best
                : IntStream.rangeClosed(1, 3)
                        .filter(amount -> puzzle.call(amount)
                                .filter(next ->
                                        next.state() == Puzzle.State.SLIPPED || next.state() == Puzzle.State.FAILED)
                                .isPresent())
                        .findFirst()
                        .orElse(best);
    }

    /** Plays the puzzle of that date to its end. With three slips it fails. */
    public static Opened finish(PuzzleService puzzles, Supplier<Request> by, LocalDate date, int slips) {
        Opened opened = puzzles.open(by.get(), date);
        while (!opened.puzzle().isOver()) {
            Puzzle puzzle = opened.puzzle();
            opened = puzzle.state() == Puzzle.State.SLIPPED
                    ? puzzles.tryAgain(by.get(), date, puzzle.step())
                    : puzzles.call(by.get(), date, puzzle.step(), amount(puzzle, slips));
        }
        return opened;
    }
}
