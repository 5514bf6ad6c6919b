package twentyone.discord.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import twentyone.puzzle.GroupResults;
import twentyone.puzzle.Opened;
import twentyone.puzzle.Puzzle;
import twentyone.puzzle.Share;
import twentyone.puzzle.Shares;
import twentyone.text.Text;

class PuzzleViewTest {
    private static final LocalDate DATE = LocalDate.of(2026, 12, 24);

    private static Opened opened(List<List<Integer>> tries) {
        return new Opened(new Puzzle(DATE, true, tries), 4, Optional.empty());
    }

    private static String screen(List<List<Integer>> tries) {
        return Screen.of(PuzzleView.draw(opened(tries), Screen.TEXT_ONLY, Text.ENGLISH));
    }

    @Test
    void underWay() {
        assertThat(screen(List.of(List.of(2)))).isEqualTo("""
                **Daily puzzle · 2026-12-24**
                Try 1 of 3
                🔵 You said **1 2** ⭐
                🟥 Computer said **3 4** ⭐
                You can still win. Your turn.
                🔵 **1 – 1** 🟥
                ```
                  o   o*  #   #*  5   6   7
                  8   9* 10* 11  12  13  14
                 15* 16* 17  18  19* 20  21!
                ```
                -# Stars on 9 10 15 16 19 · 21 costs 2
                [blue 5] [blue 5 6] [blue 5 6 7]
                """);
    }

    @Test
    void aSlipGivesNoBetterCallAway() {
        assertThat(screen(List.of(List.of(2, 1)))).isEqualTo("""
                **Daily puzzle · 2026-12-24**
                Try 1 of 3
                After **5**, the computer wins by 1.
                🔵 **1 – 1** 🟥
                ```
                  o   o*  #   #*  o   6   7
                  8   9* 10* 11  12  13  14
                 15* 16* 17  18  19* 20  21!
                ```
                -# Stars on 9 10 15 16 19 · 21 costs 2
                [blue Try again]
                """);
    }

    @Test
    void theThirdSlipShowsTheWinningLine() {
        assertThat(screen(List.of(List.of(1), List.of(3), List.of(2, 1)))).isEqualTo("""
                **Daily puzzle · 2026-12-24**
                After **5**, the computer wins by 1. That was the last try.
                The winning line:
                🔵 1 2 🟥 3 4 🔵 5 6 🟥 7 🔵 8 9 10 🟥 11 12 🔵 13 14 15 🟥 16 🔵 17 18 19 🟥 20
                You get 21, which costs 2 points.
                🔵 **3 – 2** 🟥
                ```
                  o   o*  #   #*  o   o   #
                  o   o*  o*  #   #   o   o
                  o*  #*  o   o   o*  #   o!
                ```
                -# Streak: 4 · Next puzzle: <t:1798156800:R>
                [blue Share]
                """);
    }

    @Test
    void theFirstBoardSaysHowToPlay() {
        assertThat(screen(List.of(List.of()))).isEqualTo("""
                **Daily puzzle · 2026-12-24**
                Try 1 of 3
                Count up against the computer, 1 to 3 numbers a turn. Stars score, and you can win by exactly 1. One call that loses the win ends a try.
                ```
                  1   2*  3   4*  5   6   7
                  8   9* 10* 11  12  13  14
                 15* 16* 17  18  19* 20  21!
                ```
                -# Stars on 2 4 9 10 15 16 19 · 21 costs 2 · each star scores 1
                [blue 1] [blue ⭐ 1 2] [blue ⭐ 1 2 3]
                """);
    }

    @Test
    void theNextTryHasTheSlipsButtonDisabled() {
        assertThat(screen(List.of(List.of(2, 1), List.of(2)))).endsWith("[blue 5 disabled] [blue 5 6] [blue 5 6 7]\n");
    }

    @Test
    void aCard() {
        GroupResults group = new GroupResults(
                new TreeMap<>(Map.of(2, List.of(3L, 1L), 3, List.of(2L), Share.FAILED, List.of(4L))), 6);
        Shares.Card card = new Shares.Card(new Share(1, DATE, List.of(2, 5), true), 4, Optional.of(group));
        assertThat(Screen.of(
                        GroupView.card(card, new Names(Map.of(1L, "North", 2L, "_East_", 3L, "South")), Text.ENGLISH)))
                .isEqualTo("""
                **Daily puzzle · 2026-12-24**
                North solved it.
                🟩🟥
                🟩🟩🟩🟩🟩
                Streak: 4

                **👑 2/3** South, North
                **3/3** \\_East\\_
                **X/3** @4
                Group streak: 6
                [blue Play]
                """);
    }

    @Test
    void aPost() {
        GroupResults group = new GroupResults(
                new TreeMap<>(Map.of(1, LongStream.rangeClosed(1, 20).boxed().toList())), 6);
        assertThat(Screen.of(GroupView.post(DATE, group, new Names(Map.of()), Text.ENGLISH)))
                .isEqualTo("""
                **Daily puzzle · 2026-12-24**
                Today it is medium.

                Yesterday's results:
                **👑 1/3** @1, @2, @3, @4, @5, @6 +14
                Group streak: 6
                [blue Play]
                """);
    }

    @ParameterizedTest
    @MethodSource("twentyone.discord.view.LanguagesTest#codes")
    void aCardWithSixtyResultsIsShortWhateverTheNames(String code) {
        List<Long> members =
                LongStream.range(Long.MAX_VALUE - 60, Long.MAX_VALUE).boxed().toList();
        GroupResults group = new GroupResults(
                new TreeMap<>(Maps.toMap(
                        List.of(1, 2, 3, 4),
                        score -> Lists.partition(members, 15).get(score - 1))),
                1000);
        Shares.Card card =
                new Shares.Card(new Share(members.get(0), DATE, List.of(10, 10, 10), false), 1000, Optional.of(group));
        for (Map<Long, String> names :
                List.<Map<Long, String>>of(Map.of(), Maps.toMap(members, member -> "*".repeat(32)))) {
            assertThat(GroupView.card(card, new Names(names), Text.of(code)).content())
                    .hasSizeLessThan(900)
                    .containsPattern(" \\+1\\d\n");
        }
    }
}
