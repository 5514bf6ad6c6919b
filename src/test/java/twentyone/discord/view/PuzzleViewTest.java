package twentyone.discord.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import twentyone.puzzle.Progress;
import twentyone.puzzle.Puzzle;
import twentyone.puzzle.Streak;
import twentyone.text.Text;

class PuzzleViewTest {
    private static Progress progress(List<List<Integer>> tries) {
        LocalDate date = LocalDate.of(2026, 12, 24);
        return new Progress(1, new Puzzle(date, tries), false, new Streak(4, 6, 11, date));
    }

    private static String screen(List<List<Integer>> tries) {
        return Screen.of(PuzzleView.draw(progress(tries), Screen.TEXT_ONLY, Text.ENGLISH));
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

                🟥 Computer said **3 4** ⭐
                🔵 You said **5**

                The call **5** threw the win away.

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
        assertThat(screen(List.of(List.of(1), List.of(3), List.of(2, 1))))
                .containsSubsequence(
                        "Try 3 of 3",
                        "That was the last try.",
                        "The winning line:\n🔵 **1 2** ⭐\n🟥 **3 4** ⭐\n🔵 **5 6**\n",
                        "🟥 **20**\nYou get 21, which costs 2 points.\n\n🔵 **3 – 2** 🟥")
                .endsWith("[blue Share]\n");
    }

    @Test
    void aSharedResult() {
        assertThat(Screen.of(
                        PuzzleView.shared(1, progress(List.of(List.of(2, 1), List.of(2, 2, 3, 3, 3))), Text.ENGLISH)))
                .isEqualTo("""
            **Daily puzzle · 2026-12-24**
            @1 solved it.
            🟩🟥
            🟩🟩🟩🟩🟩
            Streak: 4
            [blue Play]
            """);
    }
}
