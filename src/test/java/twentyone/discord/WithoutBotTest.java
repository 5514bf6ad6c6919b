package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.dv8tion.jda.api.utils.data.DataArray;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twentyone.service.DeadlineService;
import twentyone.service.SessionStore;
import twentyone.standin.Await;
import twentyone.standin.FakeChannel;
import twentyone.standin.Seen;

/** Places that the bot is not in. The stand-in fails any test in which it asks for such a channel's routes. */
class WithoutBotTest extends BotTest {
    private static final long OTHER_SERVER = 5L << 22;

    private final FakeChannel friends = discord.newChannelOf(HOST, 0);

    @Test
    void allButTheAdminsCommandAreRegisteredForUsersIfTheApplicationAllowsIt() throws InterruptedException {
        assertThat(registrations())
                .containsExactlyInAnyOrder(
                        "twentyone [0, 1] [0, 1, 2]",
                        "count [0, 1] [0, 1, 2]",
                        "Challenge to 21 [0, 1] [0, 1, 2]",
                        "twentyone-admin [0] [0]");
        discord.allowsUserInstalls = false;
        restart();
        assertThat(registrations())
                .containsExactlyInAnyOrder(
                        "twentyone [0] [0, 1]",
                        "count [0] [0, 1]",
                        "Challenge to 21 [0] [0, 1]",
                        "twentyone-admin [0] [0]");
    }

    @ParameterizedTest
    @ValueSource(longs = {0, OTHER_SERVER})
    void aFriendWithNoCommandsDoesEverythingByButtons(long server) {
        FakeChannel place = discord.newChannelOf(HOST, server);
        Seen challenge = place.slash(HOST, "twentyone open");
        assertThat(challenge.pings()).isEmpty();
        assertThat(challenge.labels()).containsExactly("Accept", "Cancel");
        Seen board = place.click(GUEST, challenge, "Accept");
        assertRefused(place.click(THIRD, challenge, "Accept"), "add the app");
        place.awaitNoButtons(challenge);
        board = place.click(mover(board), board, "1");
        board = place.click(mover(board), board, "2");
        assertThat(board.text()).doesNotContain("/");

        place.click(GUEST, place.click(GUEST, board, "Resign"), "Confirm");
        Seen result = place.await(wins(HOST));
        assertThat(result.text()).contains("one point");
        place.awaitNoButtons(board);
        assertThat(place.click(GUEST, result, "Review").text()).contains("Each move");
        assertThat(place.click(GUEST, result, "Rematch").pings()).containsExactly(HOST);
    }

    @Test
    void remindersAndTimeoutsGoByToken() {
        Seen board = duelOfAMinute();
        pass(30);
        Seen reminder = newestAfter(board);
        assertThat(reminder.pings()).containsExactly(mover(board));
        friends.awaitNoButtons(board);
        pass(30);
        assertThat(friends.await("ran out of time").pings()).contains(mover(board));
        friends.awaitNoButtons(reminder);
    }

    @Test
    void aResultThatFailsKeepsTheBoardAndIsTriedAgain() {
        Seen board = duelOfAMinute();
        discord.fail("webhooks", 2, 500, 0);
        pass(60);
        Await.until("both attempts", () -> discord.faultsLeft() == 0 && isQuiet());
        assertThat(friends.messages()).last().isEqualTo(board);
        pass(10);
        assertThat(friends.await("ran out of time").labels()).contains("Rematch");
    }

    @Test
    void aLapseGoesByToken() {
        Seen challenge = friends.slash(HOST, "twentyone open");
        pass(600);
        assertThat(friends.await("nobody accepted").id()).isEqualTo(challenge.id());
    }

    @Test
    void withNoFollowUpLeftTheBoardIsEdited() {
        Seen board = duelOfAMinute();
        discord.fail("POST webhooks", 10, 400, 40094);
        pass(60);
        assertThat(friends.await("ran out of time").id()).isEqualTo(board.id());
    }

    @Test
    void aBoardWhoseTokenHasExpiredIsBroughtUpToDateByTheNextTap() {
        Seen board = friends.slash(HOST, "twentyone start");
        pass(3600);
        Await.until(
                "the game to close",
                () -> injector.getInstance(SessionStore.class).liveGames() == 0);
        settle();
        assertThat(discord.requests("webhooks")).isEmpty();
        Seen closed = friends.click(HOST, board, "1");
        assertThat(closed.text()).contains("Game closed");
        assertThat(closed.id()).isEqualTo(board.id());
    }

    @Test
    void afterARestartNobodyLosesAndATapStartsTheClockAgain() throws InterruptedException {
        Seen board = duelOfAMinute();
        long waiter = HOST + GUEST - mover(board);
        clock.advance(Duration.ofSeconds(1));
        restart();
        for (int minute = 1; minute <= 2; minute++) {
            pass(61);
            Await.until(
                    "a fresh clock",
                    () -> injector.getInstance(DeadlineService.class).due().isEmpty() && isQuiet());
        }
        assertThat(friends.messages()).last().isEqualTo(board);

        friends.click(waiter, board, "1");
        assertThat(newestAfter(board).pings()).containsExactly(mover(board));
        friends.awaitNoButtons(board);
        pass(60);
        friends.await("<@" + mover(board) + "> ran out of time");
    }

    @Test
    void aLapseThatCouldNotBeShownComesWithTheNextTap() throws InterruptedException {
        Seen challenge = friends.slash(HOST, "twentyone open");
        restart();
        pass(600);
        Await.until(
                "the lapse",
                () -> injector.getInstance(DeadlineService.class).due().isEmpty() && isQuiet());
        assertThat(friends.click(GUEST, challenge, "Accept").text()).contains("expired");
    }

    @ParameterizedTest
    @ValueSource(strings = {"twentyone open", "twentyone party"})
    void anInvitationThatNobodyElseCanSeeIsWithdrawn(String command) {
        FakeChannel place = discord.newChannelOf(HOST, OTHER_SERVER);
        place.forcePrivate = true;
        Seen invitation = place.slash(HOST, command);
        assertThat(place.await("I withdrew it").id()).isEqualTo(invitation.id());
        place.awaitNoButtons(invitation);
        assertRefused(place.slash(HOST, "twentyone board"), "no game");
        assertThat(place.click(HOST, place.slash(HOST, "twentyone start"), "1").labels())
                .startsWith("5");
    }

    @Test
    void aServersRecordsCarryOnOnceItAddsTheBot() {
        FakeChannel place = discord.newChannelOf(HOST, OTHER_SERVER);
        Seen challenge = place.slash(HOST, "twentyone open", "stars", true);
        Seen board = place.click(GUEST, challenge, "Accept");
        place.awaitNoButtons(challenge);
        discord.addBotTo(place);
        log.await("Server " + OTHER_SERVER + " has added the bot");
        place.slash(GUEST, "twentyone resign");
        place.awaitNoButtons(board);
        assertThat(discord.requests("PATCH channels")).hasSize(1);
        assertThat(place.slash(GUEST, "twentyone leaderboard").text()).contains("<@1> · 1");

        clock.advance(Duration.ofDays(31));
        assertThat(place.slash(GUEST, "twentyone leaderboard").text()).contains("champion: <@1>");
        assertThat(place.slash(GUEST, "twentyone leaderboard", "period", "last").text())
                .contains("last month", "<@1> · 1");
    }

    private Seen duelOfAMinute() {
        Seen challenge = friends.slash(HOST, "twentyone challenge", "member", GUEST);
        Seen board = friends.click(GUEST, challenge, "Accept");
        friends.awaitNoButtons(challenge);
        return board;
    }

    private Seen newestAfter(Seen board) {
        return Await.value(
                "a newer board",
                () -> Optional.of(Iterables.getLast(friends.messages())).filter(newest -> newest.id() > board.id()));
    }

    private Stream<String> registrations() {
        return discord.commands().stream(DataArray::getObject)
                .map(command -> command.getString("name") + " " + sorted(command.getArray("integration_types")) + " "
                        + sorted(command.getArray("contexts")));
    }

    private static List<Integer> sorted(DataArray numbers) {
        return numbers.stream(DataArray::getInt).sorted().toList();
    }
}
