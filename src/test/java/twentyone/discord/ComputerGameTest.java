package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import twentyone.standin.FakeChannel;
import twentyone.standin.FakeDiscord;
import twentyone.standin.Seen;

class ComputerGameTest extends BotTest {
    @Test
    void theSecondPlayerCanBeatPerfect() {
        Seen board = channel.slash(HOST, "twentyone start", "first", "computer");
        assertThat(board.text()).contains("Computer said **1**");
        for (String[] round :
                new String[][] {{"2 3 4", "5 6 7"}, {"8", "9 10 11"}, {"12", "13 14 15"}, {"16", "17 18 19"}}) {
            Seen next = channel.count(HOST, round[0]);
            assertThat(next.text()).containsSubsequence("**" + round[0] + "**", "Computer said **" + round[1] + "**");
            assertThat(next.pings()).isEmpty();
            channel.awaitNoButtons(board);
            board = next;
        }
        assertThat(board.labels()).containsExactly("20", "20 21", "Hint", "Resign");
        Seen end = channel.click(HOST, board, "20");
        assertThat(end.text()).contains("Computer is left with 21", wins(HOST));
        assertThat(end.labels()).containsExactly("Rematch", "Play Stars", "Review", "Daily puzzle");
        // Swapping would hand the perfect computer the win.
        assertThat(channel.click(HOST, end, "Rematch").text()).contains("Computer said **1**");
    }

    @Test
    void aButtonEditsItsBoardWithOneRequestAndOnlyOnce() {
        Seen board = channel.slash(HOST, "twentyone start");
        Seen edited = channel.click(HOST, board, "1 2");
        assertThat(edited.id()).isEqualTo(board.id());
        assertThat(edited.labels()).containsExactly("5", "5 6", "5 6 7", "Hint", "Resign");
        assertRefused(channel.click(HOST, board, "1 2"), "outdated");
        assertRefused(channel.click(HOST, board, "Computer starts"), "outdated");
        assertRefused(channel.click(GUEST, edited, "5"), "not your game");
        assertThat(discord.requests("interactions|channels|webhooks")).hasSize(5);
    }

    @Test
    void aLossFromTheFirstSeatPointsToTheOtherOrToAnEasierLevel() {
        Seen board = channel.slash(HOST, "twentyone start");
        assertRefused(channel.count(HOST, "3"), "not how many");
        assertRefused(channel.count(HOST, "@everyone"), "The next number is 1");
        Seen end = channel.count(HOST, "1 3");
        assertThat(end.text())
                .contains("<@1> said **1 3** and is disqualified", "skipped 2", "Computer wins", "Tap **Rematch**");
        assertRefused(channel.click(HOST, board, "1"), "over");
        assertRefused(channel.click(GUEST, end, "Rematch"), "not your game");
        Seen easier = channel.click(HOST, end, "Easier");
        assertThat(easier.text()).contains("level: hard", "Computer said");
    }

    @Test
    void aGameInADmGoesOnAfterARestart() throws InterruptedException {
        FakeChannel dm = discord.newChannel(0);
        dm.menu(HOST, "Challenge to 21", FakeDiscord.BOT);
        Seen board = dm.count(HOST, "1");
        stop();
        start();
        assertThat(dm.click(HOST, board, "5").labels()).startsWith("9");
        assertThat(dm.slash(HOST, "twentyone board").labels()).startsWith("9");
        dm.awaitNoButtons(board);
    }
}
