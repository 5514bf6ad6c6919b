package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import org.junit.jupiter.api.Test;
import twentyone.standin.Seen;

class StarsTableTest extends BotTest {

    @Test
    void aWinLeadsToStarsWhichItsHintsWin() {
        channel.slash(HOST, "twentyone start", "target", 5, "max", 4);
        Seen board = channel.click(HOST, channel.count(HOST, "1 2 3 4"), "Play Stars");
        assertThat(board.text()).containsPattern("Stars on( \\d+){7} · traps on( \\d+){1,3} 21");
        while (board.labels().contains("Resign")) {
            String hint = channel.slash(HOST, "twentyone hint").text();
            board = channel.click(
                    HOST, board, Splitter.on("**").splitToList(hint).get(1));
        }
        assertThat(board.text()).contains(wins(HOST));
        assertThat(board.labels()).containsExactly("Rematch", "Review", "Daily puzzle");
    }

    @Test
    void aChallengeGivesNoDrawAway() {
        assertRefused(
                channel.slash(HOST, "twentyone challenge", "member", GUEST, "stars", true, "max", 3), "Leave out");
        assertRefused(channel.slash(HOST, "twentyone-admin settings", "stars", true), "stars: **true**");
        assertThat(channel.slash(HOST, "twentyone challenge", "member", GUEST).text())
                .contains("**Stars**", "even before you count")
                .doesNotContain("Stars on");
        assertThat(channel.slash(THIRD, "twentyone challenge", "member", GUEST, "surprise", true)
                        .text())
                .contains("Surprise rules")
                .doesNotContain("Whoever says");
    }
}
