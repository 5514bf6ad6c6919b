package twentyone.puzzle;

import java.time.LocalDate;
import java.util.Optional;
import java.util.stream.Stream;
import twentyone.service.Absences;

/**
 * A member's stored puzzle data.
 *
 * @param request the request that made the last change, or 0. It serves as the row's version for optimistic locking.
 * @param latest the newest puzzle that they have opened, and {@code earlier} the one before it
 */
record Progress(long request, Puzzle latest, Puzzle earlier, Streak streak, int solved, int bestStreak) {
    static final Progress NONE =
            new Progress(0, Puzzle.of(LocalDate.EPOCH), Puzzle.of(LocalDate.EPOCH), Streak.NONE, 0, 0);

    Optional<Puzzle> find(LocalDate date) {
        return Stream.of(latest, earlier)
                .filter(puzzle -> puzzle.date().equals(date))
                .findFirst();
    }

    /** That day's puzzle as far as the member has come, which may be its start. */
    Puzzle puzzleOf(LocalDate date) {
        return find(date).orElse(Puzzle.of(date));
    }

    /** The progress after that puzzle has been opened, or has had a move. */
    Progress with(long newRequest, Puzzle puzzle, Absences absences) {
        boolean isSolved = puzzle.state() == Puzzle.State.SOLVED;
        Streak longer = isSolved ? streak.plus(puzzle.date(), absences) : streak;
        boolean isNewer = puzzle.date().isAfter(latest.date());
        boolean isOlder = puzzle.date().isBefore(latest.date());
        return new Progress(
                newRequest,
                isOlder ? latest : puzzle,
                isOlder ? puzzle : isNewer ? latest : earlier,
                longer,
                solved + (isSolved ? 1 : 0),
                Math.max(bestStreak, longer.days()));
    }

    Totals totals(LocalDate today, Absences absences) {
        boolean hasFailed = find(today)
                .filter(puzzle -> puzzle.state() == Puzzle.State.FAILED)
                .isPresent();
        return new Totals(solved, streak.daysOn(hasFailed ? today.plusDays(1) : today, absences), bestStreak);
    }
}
