package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import twentyone.game.Call;
import twentyone.puzzle.PuzzleService;
import twentyone.standin.Await;
import twentyone.standin.Seen;

class StarsAndPuzzleTest extends BotTest {
    private Seen solve(Seen start) {
        Seen board = start;
        while (!board.labels().contains("Share")) {
            Call best = injector.getInstance(PuzzleService.class)
                    .today(HOST)
                    .puzzle()
                    .game()
                    .perfectCall();
            board = channel.click(HOST, board, best.numbers());
        }
        return board;
    }

    @Test
    void aWinLeadsToStarsWhichItsHintsWin() {
        channel.slash(HOST, "twentyone start", "target", 5, "max", 4);
        Seen board = channel.click(HOST, channel.count(HOST, "1 2 3 4"), "Play Stars");
        assertThat(board.text()).containsPattern("Stars on( \\d+){7} · 21 costs 2");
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
                .contains("**Stars**", "first turn")
                .doesNotContain("Stars on");
        assertThat(channel.slash(THIRD, "twentyone challenge", "member", GUEST, "surprise", true)
                        .text())
                .contains("surprise rules")
                .doesNotContain("Whoever says");
    }

    @Test
    void thePuzzleIsPrivateFollowsItsPlayerAndIsSharedOnce() throws InterruptedException {
        Seen game = channel.slash(HOST, "twentyone start");
        Seen start = channel.slash(HOST, "twentyone daily");
        Seen solved = solve(start);
        assertRefused(solved, "Solved");
        assertThat(solved.id()).isEqualTo(start.id());
        assertThat(channel.click(HOST, start, "1").text()).contains("Solved", "played nothing");
        stop();
        start();
        assertRefused(discord.newChannel(0).slash(HOST, "twentyone daily"), "Solved");

        Seen shared = channel.click(HOST, solved, "Share");
        assertThat(shared.isPrivate()).isFalse();
        assertThat(shared.pings()).isEmpty();
        assertRefused(channel.click(HOST, solved, "Share"), "already shared");
        assertRefused(channel.click(GUEST, shared, "Play"), "Try 1 of 3");
        assertThat(channel.slash(HOST, "twentyone stats").text()).contains("1 solved, streak 1 now");
        assertThat(channel.click(HOST, game, "1").labels()).startsWith("5");

        clock.advance(Duration.ofDays(1));
        assertRefused(channel.click(HOST, channel.click(HOST, start, "1"), "Play"), "2030-01-16");
    }

    @Test
    void aShareThatNeverAppearedCanBeTriedAgain() {
        Seen solved = solve(channel.slash(HOST, "twentyone daily"));
        discord.fail("callback", 3, 500, 0);
        var unused = channel.sendClick(HOST, solved, "Share");
        Await.until("the third attempt", () -> discord.faultsLeft() == 0);
        settle();
        assertThat(channel.click(HOST, solved, "Share").isPrivate()).isFalse();
    }
}
