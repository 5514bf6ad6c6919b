package twentyone.puzzle;

import java.time.LocalDate;
import java.util.List;

/**
 * A member's result as others may see it, which gives no call away.
 *
 * @param squares the number of calls in each try
 */
public record Share(long member, LocalDate date, List<Integer> squares, boolean isSolved) {
    /** The score of a puzzle that was not solved. */
    public static final int FAILED = Puzzle.TRIES + 1;

    static Share of(long member, Puzzle over) {
        return new Share(
                member,
                over.date(),
                over.tries().stream().map(List::size).toList(),
                over.state() == Puzzle.State.SOLVED);
    }

    /** 3, 2 or 1, by the try that solved it. */
    int points() {
        return FAILED - score();
    }

    /** The try that solved it. */
    int score() {
        return isSolved ? squares.size() : FAILED;
    }
}
