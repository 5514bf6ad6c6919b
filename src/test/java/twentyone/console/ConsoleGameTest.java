package twentyone.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import twentyone.session.Choices;
import twentyone.session.Defaults;
import twentyone.session.SessionModule;
import twentyone.text.Text;

class ConsoleGameTest {
    private static String run(String input, boolean colour, Consumer<ConsoleGame> game) {
        StringWriter out = new StringWriter();
        game.accept(Guice.createInjector(
                        new SessionModule(Defaults.BUILT_IN),
                        new ConsoleModule(new StringReader(input), new PrintWriter(out), colour, Text.ENGLISH))
                .getInstance(ConsoleGame.class));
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
    void callsAreColouredOnRequest() {
        assertThat(run("", true, game -> game.againstComputer(Choices.NONE, Optional.of(true))))
                .contains("mComputer: 1\033[0m");
    }
}
