package twentyone.console;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twentyone.game.Call;
import twentyone.game.Mistakes;
import twentyone.game.Style;
import twentyone.puzzle.Puzzle;
import twentyone.settings.Choices;
import twentyone.settings.Defaults;
import twentyone.settings.Overrides;
import twentyone.text.Text;

class ConsoleGameTest {
    private static String run(String input, boolean colour, Consumer<ConsoleGame> game) {
        StringWriter out = new StringWriter();
        game.accept(new ConsoleGame(
                Defaults.BUILT_IN, new StringReader(input), new PrintWriter(out), colour, Text.ENGLISH));
        return out.toString();
    }

    private static String play(String input) {
        return run(input, false, game -> game.againstComputer(Choices.NONE, Optional.empty()));
    }

    @Test
    void theSecondPlayerCanWinAndPlayAgain() {
        assertThat(play("s\r\n2 3 4\r\n8\n12\n16\n20\n YES. \nF\n1 3\nno\n"))
                .containsSubsequence(
                        "Computer: 1",
                        "5 6 7",
                        "9 10 11",
                        "13 14 15",
                        "17 18 19",
                        "You win",
                        "skipped 2",
                        "Computer wins")
                .doesNotContain("\033");
    }

    @Test
    void unreadableAnswersAreAskedAgain() {
        assertThat(play("maybe\nf\nbanana\n1\nQuit\n5\n"))
                .containsSubsequence("did not understand", "Type F", "The next number is 1", "Computer: 2 3 4")
                .doesNotContain("6 7 8");
    }

    @Test
    void theTrackIsDrawnAndEveryPromptHasAHint() {
        assertThat(play("hint\ns\n2 3\n9\nhint\nno\n"))
                .containsSubsequence("Go second", "  #   o   o   #   5   6   7\n", "21!", "In the next one")
                .doesNotContain("did not understand");
    }

    @Test
    void theOtherSeatIsOfferedOnlyWhereItWinsAndCanBeChosen() {
        assertThat(play("f\n9\n")).contains("swap who starts").doesNotContain("Review");
        assertThat(play("s\n9\n")).doesNotContain("swap who starts");
        assertThat(run("9\n", false, game -> game.againstComputer(Choices.NONE, Optional.of(false))))
                .contains("Computer wins")
                .doesNotContain("swap who starts");
    }

    @ParameterizedTest
    @CsvSource({
        "de, Ja!, true",
        "de, j, true",
        "de, NEIN, false",
        "de, yes, true",
        "es, si, true",
        "ru, Нет, false",
        "tr, HAYIR, false",
        "ja, はい, true"
    })
    void yesAndNoAreUnderstoodInTheLanguageSpoken(String language, String answer, boolean isYes) {
        Terminal terminal = new Terminal(
                new BufferedReader(new StringReader(answer)),
                new PrintWriter(new StringWriter()),
                false,
                Text.of(language));
        assertThat(terminal.confirm("", "")).isEqualTo(isYes);
    }

    @Test
    void callsAreColouredOnRequest() {
        assertThat(run("", true, game -> game.againstComputer(Choices.NONE, Optional.of(true))))
                .contains("m# Computer: 1\033[0m");
    }

    @Test
    void aHintHelpsAndALossIsReviewed() {
        Choices choices =
                new Choices(new Overrides(null, 7, 2, Mistakes.RETRY, null, null, null), false, Style.CLASSIC, false);
        assertThat(run("Hint\n2 4\n2\n4\n", false, game -> game.againstComputer(choices, Optional.of(true))))
                .containsSubsequence(
                        "says 7 loses",
                        "best move is 2 3",
                        "3, 6",
                        "skipped 3. Try again",
                        "Computer wins",
                        "You: 2 (ahead: Computer)",
                        "Saying 2 3 would have won");
    }

    @Test
    void starsShowsTheScoreAndHintsInPoints() {
        Choices stars =
                new Choices(new Overrides(null, null, null, null, null, null, true), false, Style.CLASSIC, false);
        assertThat(run("hint\n", false, game -> game.againstComputer(stars, Optional.of(false))))
                .containsPattern(
                        "most points wins(?s).*You 0 - 0 Computer\\RStars on( \\d+){7} · traps on( \\d+){1,3} 21\\R.*wins you the game by 1");
    }

    @Test
    void aPuzzleIsSolvedOnALaterTryAndThenReviewed() {
        LocalDate date = LocalDate.of(2026, 12, 29);
        String rightCalls = Puzzle.of(date).game().playedOut().calls().stream()
                .filter(call -> call.seat() == 0)
                .map(Call::numbers)
                .collect(joining("\n"));
        assertThat(run("hint\n1 3\n1\nyes\n1\n" + rightCalls, false, game -> game.puzzle(date)))
                .containsSubsequence(
                        "2026-12-29 · easy",
                        "Try 1 of 3",
                        "21 is always a trap",
                        "traps on 6 10 19 21",
                        "no hints",
                        "Try again: the next number is 1",
                        "❌ 1 was a mistake",
                        "losing: You -1 : 0 Computer",
                        "Try 2 of 3",
                        "already tried",
                        "Solved on try 2",
                        "Review",
                        "❌ 1 was",
                        "The right call was 1 2 3")
                .doesNotContain("could have won");
    }

    @Test
    void aPartyPlaysAroundTheKeyboard() {
        Choices choices =
                new Choices(new Overrides(null, 7, null, null, null, null, null), false, Style.REVERSE, false);
        assertThat(run(
                        "1\n2 3\nhint\n4 5 6\n",
                        false,
                        game -> game.aroundTheKeyboard(choices, List.of("North", "East", "South"))))
                .containsSubsequence("North: 1", "East: 2 3", "only for games against", "North: 4 5 6", "East loses");
    }
}
