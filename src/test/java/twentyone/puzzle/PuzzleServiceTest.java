package twentyone.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import twentyone.service.ServiceTest;
import twentyone.session.Reason;
import twentyone.session.Request;

class PuzzleServiceTest extends ServiceTest {
    private PuzzleService puzzles() {
        return injector.getInstance(PuzzleService.class);
    }

    private Puzzle now() {
        return puzzles().today(HOST).puzzle();
    }

    private Progress call(int amount) {
        return puzzles().call(by(HOST), now().date(), now().step(), amount);
    }

    private void keepTheWin() {
        call(now().game().perfectCall().amount());
    }

    private Puzzle solve() {
        while (now().state() == Puzzle.State.PLAYING) {
            keepTheWin();
        }
        return now();
    }

    private Puzzle slip() {
        while (now().state() == Puzzle.State.PLAYING) {
            call(IntStream.rangeClosed(1, now().game().mostNumbers())
                    .filter(amount -> now().call(amount)
                                    .orElseThrow()
                                    .game()
                                    .lastCall()
                                    .orElseThrow()
                                    .seat()
                            == 0)
                    .findFirst()
                    .orElse(1));
        }
        return now();
    }

    private void tryAgain() {
        puzzles().tryAgain(by(HOST), now().date(), now().step());
    }

    private Puzzle fail() {
        slip();
        tryAgain();
        slip();
        tryAgain();
        return slip();
    }

    private void nextDay() {
        clock.advance(Duration.ofDays(1));
    }

    @Test
    void thereAreThreeTriesAndNoButtonWinsOneBack() {
        Puzzle first = slip();
        assertThat(first.state()).isEqualTo(Puzzle.State.SLIPPED);
        assertRefused(Reason.PUZZLE_OUTDATED, () -> call(1));
        tryAgain();
        assertRefused(Reason.PUZZLE_OUTDATED, () -> puzzles().call(by(HOST), first.date(), 0, 1));
        slip();
        assertRefused(Reason.PUZZLE_OUTDATED, () -> puzzles().tryAgain(by(HOST), first.date(), first.step()));
        tryAgain();
        restart();
        assertThat(slip().state()).isEqualTo(Puzzle.State.FAILED);
        assertRefused(Reason.PUZZLE_OUTDATED, this::tryAgain);
    }

    @Test
    void aTapThatTwoProcessesGetIsPlayedOnceAndAnsweredAlike() {
        Request tap = by(HOST);
        LocalDate date = now().date();
        assertThat(puzzles().call(tap, date, 0, 1)).isEqualTo(puzzles().call(tap, date, 0, 1));
        assertThat(now().step()).isEqualTo(1);
    }

    @Test
    void aWriteThatWasOvertakenStoresNothing() {
        PuzzleStore store = injector.getInstance(PuzzleStore.class);
        Progress first = call(now().game().perfectCall().amount());
        Progress second = call(1);
        assertThat(List.of(store.save(HOST, Progress.NONE, first), store.save(HOST, first, first)))
                .containsOnly(false);
        assertThat(store.load(HOST)).contains(second);
    }

    @Test
    void theStreakIsTheDaysSolvedInARow() {
        solve();
        nextDay();
        slip();
        tryAgain();
        solve();
        nextDay();
        assertThat(puzzles().streak(HOST).days()).as("with today still to play").isEqualTo(2);
        nextDay();
        assertThat(puzzles().streak(HOST).days()).as("after a day off").isZero();
        solve();
        assertThat(puzzles().streak(HOST).days()).isEqualTo(1);
        nextDay();
        fail();
        assertThat(puzzles().streak(HOST))
                .extracting(Streak::days, Streak::best, Streak::solved)
                .containsExactly(0, 2, 3);
    }

    @Test
    void theDayTurnsAtMidnightInUtc() {
        clock.advance(Duration.ofHours(12).minusMillis(1));
        keepTheWin();
        Puzzle yesterdays = now();
        clock.advance(Duration.ofMillis(1));
        assertRefused(Reason.PUZZLE_PAST, () -> puzzles().call(by(HOST), yesterdays.date(), yesterdays.step(), 1));
        assertThat(now()).isEqualTo(Puzzle.of(yesterdays.date().plusDays(1)));

        keepTheWin();
        clock.advance(Duration.ofSeconds(-1));
        assertRefused(Reason.PUZZLE_PAST, () -> puzzles().call(by(HOST), yesterdays.date(), 0, 1));
    }

    @Test
    void aResultIsSharedOnceAndUntilTheNextIsBegun() {
        LocalDate first = now().date();
        keepTheWin();
        assertRefused(Reason.PUZZLE_OUTDATED, () -> puzzles().share(by(HOST), first));
        solve();
        nextDay();
        assertThat(now().step()).isZero();
        assertThat(puzzles().share(by(HOST), first).streak().days()).isEqualTo(1);
        assertRefused(Reason.PUZZLE_SHARED, () -> puzzles().share(by(HOST), first));

        LocalDate second = fail().date();
        nextDay();
        keepTheWin();
        assertRefused(Reason.PUZZLE_PAST, () -> puzzles().share(by(HOST), second));
    }
}
