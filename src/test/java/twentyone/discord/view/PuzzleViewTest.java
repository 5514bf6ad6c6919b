package twentyone.discord.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import twentyone.game.Stars;
import twentyone.puzzle.Bulletin;
import twentyone.puzzle.GroupResults;
import twentyone.puzzle.Opened;
import twentyone.puzzle.Puzzle;
import twentyone.puzzle.Share;
import twentyone.puzzle.Shares;
import twentyone.puzzle.Sharing;
import twentyone.records.Contest;
import twentyone.records.Leaderboard;
import twentyone.records.Leaderboard.Standing;
import twentyone.settings.Defaults;
import twentyone.text.Text;

class PuzzleViewTest {
    private static final LocalDate DATE = LocalDate.of(2026, 12, 24);

    private static final Stars LAYOUT = Stars.parse("4 7 9 11 17", "3 6 18");
    private static final List<List<Integer>> THREE_SLIPS = List.of(List.of(2), List.of(1, 1), List.of(1, 3, 3));

    private static String screen(List<List<Integer>> tries) {
        return Screen.of(PuzzleView.draw(
                new Opened(new Puzzle(DATE, LAYOUT, tries), 4, Optional.empty()),
                new Puzzle(DATE, LAYOUT, tries).isOver()
                        ? Optional.of(new Sharing.Offered(tries.size() == 2 ? 2 : 0))
                        : Optional.empty(),
                Screen.TEXT_ONLY,
                Text.ENGLISH));
    }

    @Test
    void theFirstBoardSaysTheRuleAndTheGoal() {
        assertThat(screen(List.of(List.of()))).isEqualTo("""
        **Daily puzzle · 2026-12-24 · medium**
        Count up against the computer, 1 to 3 numbers a turn.
        A star scores 1, and a trap costs 2. 21 is always a trap, and most points wins.
        You can win, but only with the right numbers every turn. You have 3 tries: after a mistake, you go back one move.
        ```
          1   2   3!  4*  5   6!  7*
          8   9* 10  11* 12  13  14
         15  16  17* 18! 19  20  21!
        ```
        -# Stars on 4 7 9 11 17 · traps on 3 6 18 21
        [blue 1] [blue 1 2] [red 💣 1 2 3]
        """);
    }

    @Test
    void underWayWithAScoreBelowZero() {
        assertThat(screen(List.of(List.of(1, 3)))).isEqualTo("""
        **Daily puzzle · 2026-12-24 · medium**
        Try 1 of 3
        🔵 You said **3 4 5** 💣⭐
        🟥 Computer said **6 7** 💣⭐
        You can still win. Your turn.
        🔵 **−1 : −1** 🟥
        ```
          o   #   o!  o*  o   #!  #*
          8   9* 10  11* 12  13  14
         15  16  17* 18! 19  20  21!
        ```
        -# Stars on 9 11 17 · traps on 18 21
        [blue 8] [blue ⭐ 8 9] [blue ⭐ 8 9 10]
        """);
    }

    @Test
    void aSlipSaysHowTheGameWouldEndAndGivesNoCallAway() {
        assertThat(screen(List.of(List.of(1, 1)))).isEqualTo("""
        **Daily puzzle · 2026-12-24 · medium**
        ❌ **3** was a mistake.
        You would end up losing: 🔵 **−4 : 1** 🟥
        Tries left: 2
        ```
          o   #   o!  4*  5   6!  7*
          8   9* 10  11* 12  13  14
         15  16  17* 18! 19  20  21!
        ```
        -# Stars on 4 7 9 11 17 · traps on 6 18 21
        [blue Try again]
        """);
    }

    @Test
    void theThirdSlipShowsHowItCouldHaveBeenWon() {
        assertThat(screen(THREE_SLIPS)).isEqualTo("""
        **Daily puzzle · 2026-12-24 · medium**
        **Out of tries.**
        ❌ **8 9 10** was a mistake.
        You would end up losing: 🔵 **−2 : −1** 🟥

        **How you could have won:**
        🔵 **−1 : −2** 🟥
        ```
          o   #   o!  o*  o   #!  #*
          o   o*  #   #*  o   o   #
          o   o   o*  #!  #   #   o!
        ```
        -# Streak: 4 · Next puzzle: <t:1798156800:R>
        Sharing this one scores no points.
        [blue Share] (Review)
        """);
    }

    @Test
    void aWinInWhichThePlayerGetsTheLastTrap() {
        assertThat(screen(List.of(List.of(2), List.of(1, 3, 2, 2, 3)))).isEqualTo("""
        **Daily puzzle · 2026-12-24 · medium**
        **Solved on try 2!**
        You are left with 21, and still win by 1.
        🔵 **−1 : −2** 🟥
        ```
          o   #   o!  o*  o   #!  #*
          o   o*  #   #*  o   o   #
          o   o   o*  #!  #   #   o!
        ```
        -# Streak: 4 · Next puzzle: <t:1798156800:R>
        Tap **Share** to add **+2** to your points here. It gives no call away.
        [blue Share] (Review)
        """);
    }

    @Test
    void theReviewOfASlip() {
        assertThat(Screen.of(
                        PuzzleView.review(new Puzzle(DATE, LAYOUT, THREE_SLIPS), 2, Screen.allTiles(), Text.ENGLISH)))
                .isEqualTo("""
        **Try 2 of 3**
        ❌ **3** was a mistake.
        You would end up losing: 🔵 **−4 : 1** 🟥
        # <round_1><square_2><round_trap><square_star><square_5><round_trap><round_star>
        # <square_8><square_star><round_10><round_star><square_12><square_13><round_14>
        # <square_15><square_16><square_star><round_trap><round_19><round_20><square_trap>
        ✅ The right call was **3 4 5**.
        (Mistake 1) (Mistake 2 disabled) (Mistake 3)
        """);
    }

    @Test
    void theNextTryHasTheSlipsButtonDisabled() {
        assertThat(screen(List.of(List.of(2), List.of()))).endsWith("[blue 1] [blue 1 2 disabled] [red 💣 1 2 3]\n");
    }

    @Test
    void aCard() {
        GroupResults group = new GroupResults(
                new TreeMap<>(Map.of(2, List.of(3L, 1L), 3, List.of(2L), Share.FAILED, List.of(4L))), 6);
        Shares.Card card = new Shares.Card(new Share(1, DATE, List.of(2, 5), true), 4, Optional.of(group));
        assertThat(Screen.of(
                        GroupView.card(card, new Names(Map.of(1L, "North", 2L, "_East_", 3L, "South")), Text.ENGLISH)))
                .isEqualTo("""
                **Daily puzzle · 2026-12-24 · medium**
                North solved it.
                🟩🟥
                🟩🟩🟩🟩🟩
                Streak: 4

                **👑 2/3** South, North
                **3/3** \\_East\\_
                **X/3** ‹@4›
                Group streak: 6
                [blue Play]
                """);
    }

    @Test
    void aPost() {
        GroupResults group = new GroupResults(
                new TreeMap<>(Map.of(1, LongStream.rangeClosed(1, 20).boxed().toList())), 6);
        Leaderboard month = new Leaderboard(
                List.of(new Standing(1, 1, 9), new Standing(2, 2, 6), new Standing(2, 3, 6)), 0, Optional.empty());
        Bulletin post = new Bulletin(DATE, true, group, month, month.downTo(1), Defaults.BUILT_IN);
        assertThat(Screen.of(DailyPostView.draw(
                        post, new Names(Map.of(1L, "North", 2L, "East")), Screen.TEXT_ONLY, Text.ENGLISH)))
                .isEqualTo("""
                **Daily puzzle · 2026-12-24 · medium**
                ```
                  1   2   3*  4   5!  6*  7*
                  8   9! 10! 11  12  13* 14*
                 15* 16  17  18  19* 20  21!
                ```
                -# Stars on 3 6 7 13 14 15 19 · traps on 5 9 10 21

                **Yesterday**
                **👑 1/3** North, East, ‹@3›, ‹@4›, ‹@5›, ‹@6› +14

                🏆 Last month's champion: North · 9

                **This month**
                🥇 North · 9
                🥈 East, ‹@3› · 6

                Group streak: 6
                -# Tap **Play**, or type `/twentyone daily`.
                [blue Play]
                """);
    }

    @ParameterizedTest
    @MethodSource("twentyone.discord.view.LanguagesTest#codes")
    void aCardAPostAndALeaderboardFitWhateverTheNames(String code) {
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
            Leaderboard podium = new Leaderboard(
                    IntStream.range(0, 10)
                            .mapToObj(i -> new Standing(1 + Math.min(i, 2), members.get(i), 93))
                            .toList(),
                    1000,
                    Optional.empty());
            Leaderboard tied = new Leaderboard(
                    IntStream.range(0, 10)
                            .mapToObj(i -> new Standing(1, members.get(i), 100_000))
                            .toList(),
                    1000,
                    Optional.of(new Standing(10_000, 1, 1000)));
            List<LeaderboardView.Table> tables = Arrays.stream(Contest.values())
                    .map(contest -> new LeaderboardView.Table(contest, tied, tied))
                    .toList();
            assertThat(List.of(
                            DailyPostView.draw(
                                    new Bulletin(DATE, true, group, podium, tied, Defaults.BUILT_IN),
                                    new Names(names),
                                    Screen.allTiles(),
                                    Text.of(code)),
                            LeaderboardView.draw(
                                    tables, LeaderboardView.Period.MONTH, new Names(names), false, Text.of(code))))
                    .allSatisfy(message -> assertThat(message.content()).hasSizeLessThan(1975));
        }
    }
}
