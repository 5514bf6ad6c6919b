package twentyone.puzzle;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twentyone.game.Stars;

/** Holds the list of layouts to its rules. */
class DailyLayoutsTest {
    private static final List<LocalDate> DAYS = DailyLayouts.FIRST
            .datesUntil(DailyLayouts.FIRST.plusDays(DailyLayouts.ALL.size()))
            .toList();

    private static Solution solutionOf(LocalDate date) {
        return Solution.of(DailyLayouts.of(date)).orElseThrow();
    }

    /** Players compare their results across servers and releases, so these never change. */
    @Test
    void theListStaysAsItIs() {
        assertThat(DailyLayouts.ALL.stream()
                        .flatMap(layout -> Stream.of(layout.stars(), layout.traps()))
                        .toList()
                        .hashCode())
                .isEqualTo(-1977375201);
    }

    @Test
    void itLastsFourYearsWithNoLayoutTwiceAndThenStartsOver() {
        assertThat(DailyLayouts.ALL).hasSizeGreaterThanOrEqualTo(1461).doesNotHaveDuplicates();
        for (int rounds : List.of(-1, 1)) {
            LocalDate again = DailyLayouts.FIRST.plusDays((long) rounds * DAYS.size());
            assertThat(DailyLayouts.of(again)).isEqualTo(DailyLayouts.ALL.get(0));
            assertThat(again.getDayOfWeek()).isEqualTo(DayOfWeek.MONDAY);
        }
    }

    @Test
    void eachDayHasOneWayToWinOfItsGrade() {
        assertThat(DAYS).allSatisfy(date -> {
            Stars layout = DailyLayouts.of(date);
            assertThat(layout.stars().size()).isIn(5, 7);
            assertThat(layout.traps()).hasSizeBetween(1, 3);
            assertThat(Iterables.concat(layout.stars(), layout.traps()))
                    .doesNotHaveDuplicates()
                    .allMatch(number -> number >= 2 && number <= 20);
            assertThat(solutionOf(date).grade()).contains(Grade.of(date));
        });
    }

    @Test
    void noWinningLineComesAgainWithinEightWeeks() {
        Map<List<Integer>, LocalDate> lastCame = new HashMap<>();
        DailyLayouts.FIRST
                .datesUntil(DailyLayouts.FIRST.plusDays(2L * DAYS.size()))
                .forEach(date -> {
                    LocalDate before =
                            requireNonNullElse(lastCame.put(solutionOf(date).line(), date), LocalDate.EPOCH);
                    assertThat(before.plusDays(LayoutGenerator.DAYS_BETWEEN_REPEATS))
                            .isBefore(date);
                });
    }

    /** This player never looks at the board. At each count they try the calls by how often each has been right there. */
    @Test
    void learningTheUsualStopsEarnsLittle() {
        int[][] timesRight = new int[21][4];
        double points = 0;
        for (LocalDate date : DAYS) {
            Solution solution = solutionOf(date);
            long slips = 0;
            for (int count : solution.turns()) {
                int right = solution.solver().bestAmount(count);
                slips += IntStream.rangeClosed(1, Solution.mostAfter(count))
                        .filter(amount -> timesRight[count][amount] > timesRight[count][right])
                        .count();
                timesRight[count][right]++;
            }
            points += Math.max(0, Puzzle.TRIES - slips);
        }
        assertThat(points / DAYS.size()).isLessThan(0.8);
    }

    @ParameterizedTest
    @CsvSource({
        "2 3 5 6 14 18 19, '', 13",
        "3 4 6 7 11 15 16, 18, 2",
        "4 7 9 11 17, 3 6 18, 4",
        "3 6 9 10 18, 2 4 20, 8",
        "5 8 17 18 19, '',",
        "2 7 8 12 14 15 20, 4 5,"
    })
    void workedDepths(String stars, String traps, @Nullable Integer depth) {
        assertThat(Solution.of(Stars.parse(stars, traps)).map(Solution::depth)).isEqualTo(Optional.ofNullable(depth));
    }
}
