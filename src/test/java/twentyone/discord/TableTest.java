package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.dv8tion.jda.api.Permission;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twentyone.discord.delivery.CommandMentions;
import twentyone.standin.Await;
import twentyone.standin.FakeChannel;
import twentyone.standin.Seen;

/** What a channel looks like to the people in it. */
class TableTest extends BotOnEachEngineTest {
    @Test
    void aTapPingsTheNextPlayerOnlyAfterALongWait() {
        Duel duel = duelOf(600);
        pass(60);
        Seen brisk = channel.click(duel.mover(), duel.board(), "1");
        assertThat(brisk.id()).isEqualTo(duel.board().id());
        pass(61);
        Seen slow = channel.click(duel.waiter(), brisk, "2");
        assertThat(slow.id()).isGreaterThan(brisk.id());
        assertThat(slow.pings()).containsExactly(duel.mover());
        pass(61);
        Seen result = channel.click(duel.mover(), slow, "3 4");
        assertThat(result.text()).contains(wins(duel.mover()));
        assertThat(result.pings()).containsExactly(duel.waiter());
    }

    @Test
    void theComputerNeedsNoPing() {
        Seen board = channel.slash(HOST, "twentyone start");
        pass(61);
        assertThat(channel.click(HOST, board, "1").id()).isEqualTo(board.id());
    }

    @Test
    void eachReplacedMessageShrinksToALineWithOneRequest() {
        Duel duel = duelUnderWay();
        Await.until("three edits", () -> discord.requests("PATCH").size() >= 3 && isQuiet());
        channel.awaitNoButtons(channel.messages().get(2));
        assertThat(channel.messages().subList(0, 3))
                .extracting(Seen::text)
                .allMatch(line -> line.matches("-# .*( vs .*| said \\*\\*\\d\\*\\*)"));
        assertThat(channel.messages()).last().isEqualTo(duel.board());
        assertThat(discord.requests("PATCH")).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTapBringsBackABoardThatWasLost(boolean restart) throws InterruptedException {
        Seen old = channel.slash(HOST, "twentyone start");
        awaitReplies(1);
        discord.fail("POST", 4, 500, 0);
        var unused = channel.sendClick(HOST, old, "1");
        awaitReplies(2);
        if (restart) {
            stop();
            start();
        }
        Seen back = channel.click(HOST, old, "1 2");
        assertThat(back.labels()).startsWith("5");
        channel.awaitNoButtons(old);
        assertRefused(channel.click(HOST, old, "1"), "outdated");
    }

    @Test
    void aLostResultComesBackAfterARestart() throws InterruptedException {
        Seen old = channel.slash(HOST, "twentyone start", "target", 5);
        awaitReplies(1);
        discord.fail("POST", 4, 500, 0);
        var unused = channel.sendClick(HOST, old, "1");
        awaitReplies(2);
        stop();
        start();
        assertThat(channel.click(HOST, old, "1").labels()).startsWith("Rematch");
        channel.awaitNoButtons(old);
    }

    @Test
    void aLostFirstBoardComesBackFromItsInvitation() {
        Seen challenge = channel.slash(HOST, "twentyone challenge", "member", GUEST);
        awaitReplies(1);
        discord.fail("POST", 4, 500, 0);
        var unused = channel.sendClick(GUEST, challenge, "Accept");
        awaitReplies(2);
        assertRefused(channel.click(THIRD, challenge, "Accept"), "Someone else");
        assertThat(channel.click(GUEST, challenge, "Accept").labels()).startsWith("1");
    }

    @Test
    void aTapOnAnOldBoardBringsBackOneThatWasDeleted() {
        Seen old = channel.slash(HOST, "twentyone start");
        Seen newest = channel.count(HOST, "1");
        channel.awaitNoButtons(old);
        channel.delete(newest);
        channel.click(HOST, old, "1");
        assertThat(channel.await("Your turn").labels()).startsWith("5");
    }

    @Test
    void acceptingClosesBothGamesAgainstTheComputer() {
        List<Seen> solos = List.of(channel.slash(HOST, "twentyone start"), channel.slash(GUEST, "twentyone start"));
        Seen bystander = channel.slash(THIRD, "twentyone start");
        Duel duel = duel();
        solos.forEach(channel::awaitNoButtons);
        assertThat(channel.messages().subList(0, 2))
                .allMatch(board -> board.text().contains("Game closed"));
        assertThat(channel.count(duel.mover(), "1").pings()).containsExactly(duel.waiter());
        assertThat(channel.click(THIRD, bystander, "1").labels()).startsWith("5");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMemberWhoMayNotWriteCanOnlyPlayOn(boolean inThread) {
        FakeChannel place = inThread ? discord.newThread(channel) : channel;
        Seen board = place.slash(HOST, "twentyone start", "target", 5);
        Seen challenge = place.slash(GUEST, "twentyone challenge", "member", THIRD);
        Seen lobby = place.slash(THIRD, "twentyone party");
        place.permissions.remove(inThread ? Permission.MESSAGE_SEND_IN_THREADS : Permission.MESSAGE_SEND);

        Seen result = place.click(HOST, board, "1");
        assertRefused(place.click(HOST, result, "Rematch"), "may not send");
        assertRefused(place.click(HOST, result, "Easier"), "may not send");
        assertRefused(place.click(THIRD, challenge, "Accept"), "may not send");
        assertRefused(place.click(HOST, lobby, "Join"), "may not send");
        assertThat(place.click(THIRD, challenge, "Decline").text()).contains("declined");
    }

    @Test
    void commandsCanBeTapped() {
        assertThat(channel.slash(HOST, "twentyone start").text()).containsPattern("type </count:\\d+> 1\\.");
        assertThat(channel.count(GUEST, "1").text()).containsPattern("with </twentyone help:\\d+>\\.");
        injector.getInstance(CommandMentions.class).learn(List.of());
        assertThat(channel.count(GUEST, "1").text()).contains("with `/twentyone help`.");
    }

    private Duel duelOf(int seconds) {
        Seen challenge = channel.slash(HOST, "twentyone challenge", "member", GUEST, "seconds", seconds, "target", 5);
        Seen board = channel.click(GUEST, challenge, "Accept");
        return new Duel(board, mover(board), HOST + GUEST - mover(board));
    }
}
