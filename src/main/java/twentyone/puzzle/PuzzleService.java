package twentyone.puzzle;

import com.google.common.collect.Range;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import twentyone.session.DiscordTime;
import twentyone.session.Reason;
import twentyone.session.Refusal;
import twentyone.session.Request;

/**
 * What a member can do with the daily puzzle, wherever they are. All methods block, and may throw a {@link Refusal}.
 */
public final class PuzzleService {
    private final PuzzleStore store;
    private final DiscordTime time;

    @Inject
    PuzzleService(PuzzleStore store, DiscordTime time) {
        this.store = store;
        this.time = time;
    }

    /** Today's puzzle as far as the member has come. Looking at it stores nothing. */
    public Progress today(long member) {
        return today(load(member));
    }

    public Streak streak(long member) {
        return load(member).streak().asOf(time.today());
    }

    /** Says {@code amount} numbers, provided that the puzzle is at the {@code step} that the button was drawn for. */
    public Progress call(Request request, LocalDate date, int step, int amount) {
        return play(request, date, step, puzzle -> puzzle.call(amount));
    }

    public Progress tryAgain(Request request, LocalDate date, int step) {
        return play(request, date, step, Puzzle::tryAgain);
    }

    /** Marks a finished puzzle as shared. An earlier day's puzzle can be shared until the member starts a new one. */
    public Progress share(Request request, LocalDate date) {
        return change(request, stored -> {
            if (!stored.puzzle().date().equals(date) || !stored.puzzle().isOver()) {
                throw (date.equals(today(stored).puzzle().date()) ? Reason.PUZZLE_OUTDATED : Reason.PUZZLE_PAST)
                        .refusal();
            }
            if (stored.shared()) {
                throw Reason.PUZZLE_SHARED.refusal();
            }
            return new Progress(request.id(), stored.puzzle(), true, stored.streak());
        });
    }

    /** Undoes a share that nobody got to see. */
    public void unshare(long member, Progress shared) {
        store.save(member, shared, new Progress(shared.request(), shared.puzzle(), false, shared.streak()));
    }

    private Progress play(Request request, LocalDate date, int step, Function<Puzzle, Optional<Puzzle>> move) {
        return change(request, stored -> {
            Puzzle puzzle = today(stored).puzzle();
            if (!puzzle.date().equals(date)) {
                throw Reason.PUZZLE_PAST.refusal();
            }
            Puzzle next = Optional.of(puzzle)
                    .filter(now -> now.step() == step)
                    .flatMap(move)
                    .orElseThrow(Reason.PUZZLE_OUTDATED::refusal);
            return new Progress(request.id(), next, false, stored.streak().after(next));
        });
    }

    private Progress change(Request request, UnaryOperator<Progress> decision) {
        while (true) {
            Progress stored = load(request.member());
            // In a deploy both processes get the tap. Both then give the same answer, and Discord shows one.
            if (stored.request() == request.id()) {
                return stored;
            }
            Progress next = decision.apply(stored);
            if (store.save(request.member(), stored, next)) {
                return next;
            }
        }
    }

    private Progress today(Progress stored) {
        LocalDate today = time.today();
        // At midnight, another process's clock may be a little ahead of ours.
        return Range.closed(today, today.plusDays(1)).contains(stored.puzzle().date())
                ? stored
                : new Progress(
                        stored.request(),
                        Puzzle.of(today),
                        false,
                        stored.streak().asOf(today));
    }

    private Progress load(long member) {
        return store.load(member).orElse(Progress.NONE);
    }
}
