package twentyone.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Joiner;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twentyone.game.StarSolver;

class DailyBoardTest {
    /** Players compare their results across servers and releases, so these never change. */
    @ParameterizedTest
    @CsvSource({
        "2026-12-21, 6 9 11 15 19",
        "2026-12-24, 2 4 9 10 15 16 19",
        "2026-12-26, 11 12 13 14 17 18 19",
        "2030-01-15, 2 7 8 18 19",
        "2100-02-28, 6 7 9 10 11 12 20"
    })
    void aDateHasItsBoardForGood(LocalDate date, String stars) {
        assertThat(Joiner.on(' ').join(DailyBoard.of(date).variant().stars())).isEqualTo(stars);
    }

    @ParameterizedTest
    @CsvSource({
        "21, 5, 2, 3",
        "22, 5, 2, 3",
        "23, 7, 4, 6",
        "24, 7, 4, 6",
        "25, 7, 4, 6",
        "26, 7, 7, 21",
        "27, 7, 7, 21"
    })
    void itGetsHarderFromMondayToSunday(int dayOfDecember, int stars, int leastDepth, int mostDepth) {
        List<List<Integer>> boards = IntStream.range(0, 52)
                .mapToObj(week -> DailyBoard.of(
                                LocalDate.of(2026, 12, dayOfDecember).plusWeeks(week))
                        .variant()
                        .stars())
                .toList();
        assertThat(boards).allSatisfy(board -> {
            assertThat(board).hasSize(stars);
            assertThat(new StarSolver(board).leadOf(0)).isEqualTo(1);
            assertThat(new StarSolver(board).depth()).isBetween(leastDepth, mostDepth);
        });
        assertThat(Set.copyOf(boards)).hasSizeGreaterThan(45);
    }
}
