package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twentyone.service.GameService;
import twentyone.session.Place;
import twentyone.session.Requests;
import twentyone.standin.Await;
import twentyone.standin.Seen;

/** Whatever order requests land in, a game ends up with one board that has buttons: its newest, and up to date. */
class LiveBoardTest extends BotOnEachEngineTest {
    private void assertOnlyLiveBoardOffers(String label) {
        Await.until("one live board with " + label, () -> {
            List<Seen> boards = channel.messages().stream()
                    .filter(message -> !message.isPrivate())
                    .toList();
            List<Seen> live =
                    boards.stream().filter(board -> !board.buttons().isEmpty()).toList();
            return isQuiet()
                    && live.equals(List.of(Iterables.getLast(boards)))
                    && live.get(0).labels().contains(label);
        });
    }

    @Test
    void aTapOnTheOldBoardJustAfterARepostKeepsItsButtons() {
        Seen old = channel.slash(HOST, "twentyone start");
        Runnable release = discord.hold("PATCH channels", false);
        channel.slash(HOST, "twentyone board");
        settle();
        Seen next = channel.click(HOST, old, "1");
        release.run();
        assertOnlyLiveBoardOffers("5");
        assertThat(next.id()).isGreaterThan(old.id());
        assertThat(channel.click(HOST, next, "5").id()).isEqualTo(next.id());
    }

    @Test
    void aTapOnTheOldBoardJustAfterAReminderKeepsItsButtons() {
        Seen old = channel.click(GUEST, channel.slash(HOST, "twentyone challenge", "member", GUEST), "Accept");
        Runnable release = discord.hold("PATCH channels/\\d+/messages/" + old.id(), false);
        pass(30);
        Await.until(
                "the reminder to be noted",
                () -> !discord.requests("PATCH.*" + old.id()).isEmpty());
        channel.click(mover(old), old, "1");
        release.run();
        assertOnlyLiveBoardOffers("2");
    }

    @ParameterizedTest
    @CsvSource({"21, 5", "5, Rematch"})
    void aRepostThatATapOvertookIsBroughtUpToDate(int target, String label) {
        Seen old = channel.slash(HOST, "twentyone start", "target", target);
        settle();
        Runnable release = discord.hold("callback", true);
        channel.slash(HOST, "twentyone board");
        assertThat(channel.click(HOST, old, "1").id()).isEqualTo(old.id());
        release.run();
        assertOnlyLiveBoardOffers(label);
    }

    @Test
    void anEarlierReplyThatIsStillUnderWayDoesNotLeaveARepostBehind() {
        Duel duel = duel();
        settle();
        Runnable firstTap = discord.hold("callback", true);
        Seen board = channel.click(duel.mover(), duel.board(), "1");
        Runnable repost = discord.hold("callback", true);
        channel.slash(duel.mover(), "twentyone board");
        channel.click(duel.waiter(), board, "2");
        awaitReplies(3);
        repost.run();
        awaitReplies(4);
        firstTap.run();
        assertOnlyLiveBoardOffers("3");
    }

    @Test
    void aLobbyIsUpToDateEvenIfItsEditsAreAnsweredInAnotherOrderThanTheyLanded() {
        Seen lobby = channel.slash(HOST, "twentyone party");
        awaitReplies(1);
        Runnable landFirstJoin = discord.hold("callback", false);
        var unused = channel.sendClick(GUEST, lobby, "Join");
        Await.until("the first edit", () -> discord.faultsLeft() == 0);
        Runnable answerSecondJoin = discord.hold("callback", true);
        channel.click(THIRD, lobby, "Join");
        landFirstJoin.run();
        awaitReplies(2);
        answerSecondJoin.run();
        awaitReplies(3);
        assertThat(channel.await("3/10").id()).isEqualTo(lobby.id());
    }

    @Test
    void anEditThatLandsAfterItsBoardWasReplacedIsTakenBack() {
        Seen old = channel.slash(HOST, "twentyone start");
        settle();
        Runnable release = discord.hold("callback", false);
        var unused = channel.sendClick(HOST, old, "1");
        Await.until("the tap's reply", () -> discord.requests("callback").size() == 2);
        channel.count(HOST, "5");
        channel.awaitNoButtons(old);
        release.run();
        assertOnlyLiveBoardOffers("9");
    }

    @Test
    void aMoveByAnotherProcessDoesNotCostTheLiveBoardItsButtons() {
        Seen old = channel.slash(HOST, "twentyone start");
        settle();
        Runnable release = discord.hold("callback", true);
        channel.slash(HOST, "twentyone board");
        service()
                .getInstance(GameService.class)
                .count(Requests.of(1, new Place(channel.server, channel.id), HOST), "1");
        release.run();
        assertOnlyLiveBoardOffers("5");
        channel.awaitNoButtons(old);
    }

    @Test
    void aReplyThatWasShownAndCalledUnknownIsNotPostedAgain() {
        channel.slash(HOST, "twentyone start");
        discord.failAfterwards("callback", 404, 10062);
        channel.count(HOST, "1");
        assertOnlyLiveBoardOffers("5");
        assertThat(channel.messages()).hasSize(2);
    }

    @Test
    void aBoardThatDiscordMadePrivateIsPostedForTheRival() {
        Duel duel = duel();
        channel.forcePrivate = true;
        assertThat(channel.count(duel.mover(), "1").isPrivate()).isTrue();
        assertOnlyLiveBoardOffers("2");
    }

    @Test
    void aBoardsIdIsLearnedEvenFromAnAnswerWithNoBody() {
        discord.answersWithMessage = false;
        channel.slash(HOST, "twentyone start");
        channel.count(HOST, "1");
        assertOnlyLiveBoardOffers("5");
    }

    @Test
    void theIdOfAPostedBoardIsLearned() {
        channel.click(GUEST, channel.slash(HOST, "twentyone challenge", "member", GUEST), "Accept");
        pass(30);
        Await.until("the reminder", () -> channel.messages().size() == 3);
        channel.count(mover(channel.await("Your turn")), "1");
        assertOnlyLiveBoardOffers("2");
    }

    @Test
    void anOldBoardIsTidiedByItsTokenWhereTheBotMayNotEdit() {
        discord.fail("PATCH channels", 9, 403, 50001);
        Duel duel = duel();
        Seen second = channel.count(duel.mover(), "1");
        channel.awaitNoButtons(duel.board());
        List<String> refused = discord.requests("PATCH channels");

        channel.count(duel.waiter(), "2");
        channel.awaitNoButtons(second);
        assertThat(discord.requests("PATCH channels"))
                .as("a known refusal is not asked for again")
                .isNotEmpty()
                .isEqualTo(refused);
    }
}
