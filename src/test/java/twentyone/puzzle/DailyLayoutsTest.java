package twentyone.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Joiner;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import twentyone.game.StarSolver;

class DailyLayoutsTest {
    /** Players compare their results across servers and releases, so these never change. */
    @ParameterizedTest
    @CsvSource({
        "2026-12-21, 6 9 11 15 19",
        "2026-12-24, 2 4 9 10 15 16 19",
        "2026-12-26, 11 12 13 14 17 18 19",
        "2026-12-30, 2 5 6 14 15",
        "2027-01-02, 5 7 12 13 15 17 19",
        "2030-01-15, 2 3 4 6 10 15 17",
        "2100-02-28, 6 9 10 11 12 16 18"
    })
    void aDateHasItsBoardForGood(LocalDate date, String stars) {
        assertThat(Joiner.on(' ').join(starsOf(date))).isEqualTo(stars);
    }

    @Test
    void aPuzzleFromBeforeTheUpgradeKeepsItsBoard() {
        assertThat(new Puzzle(LocalDate.of(2030, 1, 15), true, List.of(List.of()))
                        .game()
                        .variant()
                        .stars())
                .containsExactly(2, 7, 8, 18, 19);
    }

    @ParameterizedTest
    @CsvSource({"EASY, 228", "NORMAL, 853", "HARD, 558"})
    void theBoardsThatNoHabitSolves(Grade grade, int layouts) {
        assertThat(DailyLayouts.listOf(grade)).hasSize(layouts).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"4, 2, 3", "5, 2, 3", "6, 4, 6", "7, 4, 6", "8, 4, 6", "9, 7, 21", "10, 7, 21"})
    void itGetsHarderFromMondayToSunday(int dayOfJanuary, int leastDepth, int mostDepth) {
        assertThat(IntStream.range(0, 52)
                        .mapToObj(week -> new StarSolver(
                                starsOf(LocalDate.of(2027, 1, dayOfJanuary).plusWeeks(week)))))
                .allSatisfy(layout -> {
                    assertThat(layout.leadOf(0)).isEqualTo(1);
                    assertThat(layout.depth()).isBetween(leastDepth, mostDepth);
                });
    }

    @ParameterizedTest
    @ValueSource(strings = {"2026-12-20", "2028-06-01", "2041-03-03"})
    void noBoardComesTwiceInTwoYears(LocalDate first) {
        assertThat(first.datesUntil(first.plusYears(2)).map(DailyLayoutsTest::starsOf))
                .doesNotHaveDuplicates();
    }

    @Test
    void alwaysTappingTheRightmostButtonSolvesNone() {
        assertThat(LocalDate.of(2026, 12, 30).datesUntil(LocalDate.of(2027, 3, 1)))
                .allSatisfy(date -> {
                    Puzzle puzzle = Puzzle.of(date);
                    while (!puzzle.isOver()) {
                        Puzzle now = puzzle;
                        puzzle = now.tryAgain()
                                .orElseGet(() -> Stream.of(3, 2, 1)
                                        .flatMap(amount -> now.call(amount).stream())
                                        .findFirst()
                                        .orElseThrow());
                    }
                    assertThat(puzzle.state()).isEqualTo(Puzzle.State.FAILED);
                });
    }

    private static List<Integer> starsOf(LocalDate date) {
        return Puzzle.of(date).game().variant().stars();
    }
}
