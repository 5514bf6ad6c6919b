package twentyone.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.CharMatcher;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twentyone.game.Call;
import twentyone.service.ServiceTest;
import twentyone.session.Reason;
import twentyone.session.Request;

class PuzzleServiceTest extends ServiceTest {
    private static final LocalDate FIRST = LocalDate.of(2030, 1, 15);

    private PuzzleService puzzles() {
        return injector.getInstance(PuzzleService.class);
    }

    private Puzzle now() {
        return puzzles().openToday(by(HOST)).puzzle();
    }

    private Puzzle call(int amount) {
        return puzzles().call(by(HOST), now().date(), now().step(), amount).puzzle();
    }

    private Puzzle slip() {
        while (now().state() == Puzzle.State.PLAYING) {
            call(Solver.amount(now(), 3));
        }
        return now();
    }

    private Puzzle tryAgain() {
        return puzzles().tryAgain(by(HOST), now().date(), now().step()).puzzle();
    }

    private Opened finish(LocalDate date, int slips) {
        return Solver.finish(puzzles(), () -> by(HOST), date, slips);
    }

    @Test
    void thereAreThreeTriesAndNoButtonWinsOneBack() {
        Puzzle first = slip();
        assertRefused(Reason.PUZZLE_OUTDATED, () -> call(1));
        tryAgain();
        assertRefused(Reason.PUZZLE_OUTDATED, () -> puzzles().call(by(HOST), FIRST, 200, 1));
        slip();
        assertRefused(Reason.PUZZLE_OUTDATED, () -> puzzles().tryAgain(by(HOST), FIRST, first.step()));
        tryAgain();
        restart();
        assertThat(slip().state()).isEqualTo(Puzzle.State.FAILED);
        assertRefused(Reason.PUZZLE_OUTDATED, this::tryAgain);
    }

    @Test
    void tryingAgainGoesBackToJustBeforeTheSlipWhichIsRuledOut() {
        call(Solver.amount(now(), 0));
        Call slip = slip().game().lastCall().orElseThrow();

        assertThat(tryAgain().game().next()).isEqualTo(slip.first()).isGreaterThan(1);
        assertRefused(Reason.PUZZLE_OUTDATED, () -> call(slip.amount()));
        assertThat(finish(FIRST, 0).puzzle())
                .matches(solved ->
                        solved.state() == Puzzle.State.SOLVED && solved.tries().size() == 2);
    }

    @Test
    void aTapThatTwoProcessesGetIsPlayedOnceAndAnsweredAlike() {
        now();
        Request tap = by(HOST);
        assertThat(puzzles().call(tap, FIRST, 200, 1)).isEqualTo(puzzles().call(tap, FIRST, 200, 1));
        assertThat(now().tries()).containsExactly(List.of(1));
    }

    @Test
    void aWriteThatWasOvertakenStoresNothing() {
        PuzzleStore store = injector.getInstance(PuzzleStore.class);
        now();
        Progress first = store.load(HOST);
        Puzzle second = call(1);

        assertThat(List.of(store.save(HOST, Progress.NONE, first), store.save(HOST, first, first)))
                .containsOnly(false);
        assertThat(store.load(HOST).latest()).isEqualTo(second);
    }

    @Test
    void aButtonUnderABoardThatTheUpgradeHasChangedPlaysNothing() {
        now();
        assertRefused(Reason.PUZZLE_OUTDATED, () -> puzzles().call(by(HOST), FIRST, 0, 1));
    }

    /** Each letter is a day that was solved, failed or missed. */
    @ParameterizedTest
    @CsvSource({
        "SFSMS, 3, 3",
        "SSM, 2, 2",
        "SSF, 2, 2",
        "SSMM, 2, 2",
        "SSMMM, 0, 2",
        "SSMF, 0, 2",
        "SSFF, 0, 2",
        "SSFMS, 1, 2",
        "SMSMSMSMSMSMS, 7, 7"
    })
    void aStreakSurvivesOneDayWithoutAndNotTwo(String days, int streak, int best) {
        for (int day = 0; day < days.length(); day++) {
            clock.advance(Duration.ofDays(day == 0 ? 0 : 1));
            if (days.charAt(day) != 'M') {
                finish(FIRST.plusDays(day), days.charAt(day) == 'S' ? 1 : 3);
            }
        }
        assertThat(puzzles().totals(HOST))
                .isEqualTo(new Totals(CharMatcher.is('S').countIn(days), streak, best));
    }

    @Test
    void yesterdaysPuzzleCanBeFinishedUntilOneAndCountsForItsDay() {
        finish(FIRST, 0);
        clock.advance(Duration.ofDays(2));
        LocalDate yesterday = now().date();
        clock.advance(Duration.ofHours(13).minusMillis(1));

        Opened today = finish(yesterday.plusDays(1), 0);
        assertThat(today.streak()).as("after two days without").isEqualTo(1);
        assertThat(today.yesterday()).contains(yesterday);
        assertThat(finish(yesterday, 0).streak()).isEqualTo(3);
        assertThat(puzzles().totals(HOST)).isEqualTo(new Totals(3, 3, 3));
        assertThat(puzzles().openToday(by(HOST)).yesterday()).as("to share it").contains(yesterday);
    }

    @Test
    void atOneYesterdaysPuzzlePlaysNothing() {
        now();
        assertThat(puzzles().unfinished(HOST).map(Puzzle::date)).contains(FIRST);
        clock.advance(Duration.ofHours(13));

        assertRefused(Reason.PUZZLE_PAST, () -> puzzles().call(by(HOST), FIRST, 0, 1));
        assertThat(puzzles().unfinished(HOST)).isEmpty();
        assertThat(now()).isEqualTo(Puzzle.of(FIRST.plusDays(1)));
    }
}
