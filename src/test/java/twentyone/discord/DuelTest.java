package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import twentyone.standin.FakeDiscord;
import twentyone.standin.Seen;

class DuelTest extends BotTest {
    @Test
    void twoMembersPlayToTheEnd() {
        Seen challenge = channel.slash(HOST, "twentyone challenge", "member", GUEST);
        assertThat(challenge.pings()).containsExactly(GUEST);
        assertThat(challenge.labels()).containsExactly("Accept", "Decline", "Cancel");
        assertRefused(channel.click(HOST, challenge, "Accept"), "Only the challenged");
        assertRefused(channel.click(GUEST, challenge, "Cancel"), "Only <@1>");

        Seen board = channel.click(GUEST, challenge, "Accept");
        assertThat(board.pings()).containsExactly(HOST);
        channel.awaitNoButtons(challenge);
        long starter = mover(board);
        long other = HOST + GUEST - starter;
        assertRefused(channel.count(other, "1"), "not your turn");
        for (int count = 0; count < 20; count += 4) {
            Seen typed = channel.count(starter, Integer.toString(count + 1));
            assertThat(typed.pings()).containsExactly(other);
            board = channel.click(other, typed, typed.labels().get(2));
        }
        assertThat(board.text()).contains(wins(other));

        Seen rematch = channel.click(starter, board, "Rematch");
        assertThat(rematch.pings()).containsExactly(other);
        assertThat(mover(channel.click(other, rematch, "Accept"))).isEqualTo(other);
    }

    @Test
    void theResignButtonAsksFirstAndItsQuestionClears() {
        Duel duel = duelUnderWay();
        Seen question = channel.click(duel.waiter(), duel.board(), "Resign");
        Seen older = channel.click(duel.waiter(), duel.board(), "Resign");
        assertThat(question.isPrivate()).isTrue();

        assertThat(channel.click(duel.waiter(), question, "Confirm"))
                .matches(done -> done.id() == question.id() && done.buttons().isEmpty());
        Seen end = channel.await(wins(duel.mover()));
        assertThat(end.isPrivate()).isFalse();
        assertThat(end.pings()).containsExactly(duel.mover());
        channel.awaitNoButtons(duel.board());

        Seen next = channel.slash(duel.waiter(), "twentyone start");
        Seen late = channel.click(duel.waiter(), older, "Confirm");
        assertRefused(late, "That game is over");
        assertThat(late.buttons()).isEmpty();
        assertThat(channel.click(duel.waiter(), next, "1").labels()).startsWith("5");
    }

    @Test
    void resigningBeforeBothHaveCalledAborts() {
        Duel duel = duel();
        assertThat(channel.slash(duel.mover(), "twentyone resign").text())
                .contains("no winner")
                .doesNotContain("wins");
    }

    @Test
    void challengesCanBeTurnedDown() {
        assertRefused(channel.slash(HOST, "twentyone challenge", "member", HOST), "yourself");
        assertRefused(channel.menu(HOST, "Challenge to 21", FakeDiscord.OTHER_BOT), "bots");
        Seen withdrawn = channel.menu(HOST, "Challenge to 21", GUEST);
        assertThat(channel.click(HOST, withdrawn, "Cancel").text()).contains("cancelled");
        assertRefused(channel.click(GUEST, withdrawn, "Accept"), "no longer open");
        Seen declined = channel.click(GUEST, channel.menu(HOST, "Challenge to 21", GUEST), "Decline");
        assertThat(declined.text()).contains("declined");
        assertThat(declined.labels()).isEmpty();
    }
}
