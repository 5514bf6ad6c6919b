package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import twentyone.standin.FakeChannel;
import twentyone.standin.Seen;

class PartyTest extends BotTest {
    private Seen lobbyOfThree(Object... options) {
        Seen lobby = channel.slash(HOST, "twentyone party", options);
        channel.click(GUEST, lobby, "Join");
        return channel.click(THIRD, lobby, "Join");
    }

    @Test
    void aPartyGoesOnWithoutItsDropOutsUntilSomeoneLoses() {
        Seen lobby = lobbyOfThree("target", 6, "max", 5, "seconds", 20);
        assertRefused(channel.click(GUEST, lobby, "Start"), "Only <@1>");
        Seen board = channel.click(HOST, lobby, "Start");
        assertThat(board.pings()).containsExactlyInAnyOrder(HOST, GUEST, THIRD);
        assertThat(board.labels()).contains("1 2 3 4 5");
        channel.awaitNoButtons(lobby);

        pass(20);
        Seen next = channel.await("ran out of time");
        assertThat(next.pings()).containsExactly(mover(next));
        assertThat(channel.slash(mover(board), "twentyone start").isPrivate()).isFalse();
        Seen end = channel.click(mover(next), next, "1 2 3 4 5");
        assertThat(end.text()).contains("<@" + (HOST + GUEST + THIRD - mover(board) - mover(next)) + "> loses");
        assertThat(end.labels()).containsExactly("Rematch");
        Seen again = channel.click(THIRD, end, "Rematch");
        assertThat(again.text()).contains("<@3> is hosting", "says 6 loses", "up to 5", "20 s");
        assertRefused(channel.click(THIRD, end, "Rematch"), "already joined");
    }

    @Test
    void tenTapsOnRematchFillOneLobbyWhoeverMakesThem() {
        Seen board = channel.click(HOST, lobbyOfThree("target", 5, "max", 4), "Start");
        Seen end = channel.click(mover(board), board, "1 2 3 4");

        List<CompletableFuture<Seen>> taps = LongStream.iterate(10, member -> member - 1)
                .limit(10)
                .mapToObj(member -> channel.sendClick(member, end, "Rematch"))
                .toList();

        List<Seen> lobbies = taps.stream()
                .map(FakeChannel::answer)
                .filter(answer -> !answer.isPrivate())
                .toList();
        assertThat(lobbies).singleElement().matches(lobby -> lobby.text().contains("<@10> is hosting"));
        assertThat(channel.await("10/10").id()).isEqualTo(lobbies.get(0).id());
    }

    @Test
    void aRematchBringsBackALobbyThatWasDeleted() {
        Seen board = channel.click(HOST, lobbyOfThree("target", 5, "max", 4), "Start");
        Seen end = channel.click(mover(board), board, "1 2 3 4");
        channel.delete(channel.click(HOST, end, "Rematch"));
        settle();

        channel.click(GUEST, end, "Rematch");
        assertThat(channel.await("2/10").labels()).contains("Start");
    }

    @Test
    void simultaneousJoinsAllCountAndAllShow() {
        Seen lobby = channel.slash(HOST, "twentyone party");
        List<CompletableFuture<Seen>> joins = LongStream.rangeClosed(2, 12)
                .mapToObj(member -> channel.sendClick(member, lobby, "Join"))
                .toList();
        assertThat(joins.stream().map(FakeChannel::answer).filter(Seen::isPrivate))
                .hasSize(2)
                .allMatch(answer -> answer.text().contains("full"));
        assertThat(channel.await("10/10").id()).isEqualTo(lobby.id());
    }

    @Test
    void aHostWhoLeavesPassesTheRoleOnAndTheLastClosesTheLobby() {
        Seen lobby = lobbyOfThree();
        assertRefused(channel.slash(HOST, "twentyone challenge", "member", GUEST), "open invitation");
        assertRefused(channel.click(GUEST, lobby, "Join"), "already joined");
        assertThat(channel.click(HOST, lobby, "Leave").text()).contains("<@2> is hosting");
        channel.click(THIRD, lobby, "Leave");
        assertRefused(channel.click(GUEST, lobby, "Start"), "needs two");
        assertThat(channel.click(GUEST, lobby, "Leave").labels()).isEmpty();
    }

    @Test
    void whoeverIsInAnotherGameIsLeftOut() {
        Seen lobby = lobbyOfThree();
        channel.click(4, channel.slash(THIRD, "twentyone challenge", "member", 4L), "Accept");
        Seen board = channel.click(HOST, lobby, "Start");
        assertThat(board.text()).contains("another game here: <@3>");
        assertThat(board.pings()).containsExactlyInAnyOrder(HOST, GUEST);
        assertRefused(channel.click(THIRD, board, "1"), "not your game");
    }

    @Test
    void aKnockoutSurvivesARestartBetweenRounds() throws InterruptedException {
        Seen board =
                channel.click(HOST, lobbyOfThree("target", 5, "max", 4, "knockout", true, "style", "reverse"), "Start");
        Seen second = channel.click(mover(board), board, "1 2 3 4");
        assertThat(second.text()).contains("is out").contains("Round 2");
        stop();
        start();
        assertThat(channel.click(mover(second), second, "1 2 3 4").text()).contains(wins(mover(second)));
    }

    @Test
    void theRolePassesOverWhoeverHostsSomethingElse() {
        Seen lobby = lobbyOfThree();
        channel.slash(GUEST, "twentyone party");
        assertThat(channel.click(HOST, lobby, "Leave").text()).contains("<@3> is hosting");
    }
}
