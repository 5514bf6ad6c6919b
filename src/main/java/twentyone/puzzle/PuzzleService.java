package twentyone.puzzle;

import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import twentyone.service.RunDays;
import twentyone.session.DiscordTime;
import twentyone.session.Reason;
import twentyone.session.Refusal;
import twentyone.session.Request;

/** What a member can do with their daily puzzle, wherever they are. All methods block, and may throw a {@link Refusal}. */
public record PuzzleService(PuzzleStore store, DiscordTime time, RunDays days) {

    @Inject
    public PuzzleService {}

    public Opened openToday(Request request) {
        return open(request, time.today());
    }

    /** The puzzle as far as the member has come. */
    public Opened open(Request request, LocalDate date) {
        return change(request, date, stored -> stored.puzzleOf(date));
    }

    /** Says {@code amount} numbers, provided that the puzzle is at the {@code step} that the button was drawn for. */
    public Opened call(Request request, LocalDate date, int step, int amount) {
        return play(request, date, step, puzzle -> puzzle.call(amount));
    }

    public Opened tryAgain(Request request, LocalDate date, int step) {
        return play(request, date, step, Puzzle::tryAgain);
    }

    /** The newest puzzle that the member has opened and can still finish. */
    public Optional<Puzzle> unfinished(long member) {
        Progress stored = store.load(member);
        return Stream.of(stored.latest(), stored.earlier())
                .filter(puzzle -> puzzle.isOpenAt(time.now()) && !puzzle.isOver())
                .findFirst();
    }

    /** A puzzle that the member has finished, for as long as it is stored. */
    public Opened finished(long member, LocalDate date) {
        Progress stored = store.load(member);
        return opened(stored, stored.find(date).filter(Puzzle::isOver).orElseThrow(Reason.PUZZLE_PAST::refusal));
    }

    public Totals totals(long member) {
        return store.load(member).totals(time.today(), days.absences());
    }

    private Opened play(Request request, LocalDate date, int step, Function<Puzzle, Optional<Puzzle>> move) {
        return change(
                request,
                date,
                stored -> Optional.of(stored.puzzleOf(date))
                        .filter(puzzle -> puzzle.isAt(step))
                        .flatMap(move)
                        .orElseThrow(Reason.PUZZLE_OUTDATED::refusal));
    }

    private Opened change(Request request, LocalDate date, Function<Progress, Puzzle> decision) {
        if (!Puzzle.of(date).isOpenAt(time.now())) {
            throw Reason.PUZZLE_PAST.refusal();
        }
        while (true) {
            Progress stored = store.load(request.member());
            // In a deploy both processes get the tap. Both then give the same answer, and Discord shows one.
            Puzzle next = stored.request() == request.id() ? stored.find(date).orElseThrow() : decision.apply(stored);
            if (stored.find(date).equals(Optional.of(next))) {
                return opened(stored, next);
            }
            Progress changed = stored.with(request.id(), next, days.absences());
            if (store.save(request.member(), stored, changed)) {
                return opened(changed, next);
            }
        }
    }

    private Opened opened(Progress progress, Puzzle puzzle) {
        return new Opened(
                puzzle,
                progress.totals(time.today(), days.absences()).streak(),
                Optional.of(progress.earlier())
                        .filter(earlier -> !earlier.equals(puzzle) && earlier.isOpenAt(time.now()))
                        .map(Puzzle::date));
    }
}
