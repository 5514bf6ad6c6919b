package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.junit.jupiter.api.Test;
import twentyone.service.DeadlineService;
import twentyone.service.SessionStore;
import twentyone.session.Place;
import twentyone.standin.Await;
import twentyone.standin.FakeChannel;
import twentyone.standin.FakeDiscord;
import twentyone.standin.Seen;

class DeadlineTest extends BotOnEachEngineTest {
    private static final String POSTS = "POST channels";

    @Test
    void aTimeoutIsAnnouncedEvenWhenItsBoardWasDeleted() {
        Duel duel = duelUnderWay();
        assertThat(duel.board().text())
                .contains("<t:" + clock.instant().plusSeconds(20).getEpochSecond() + ":R>");
        channel.delete(duel.board());
        pass(20);
        assertThat(channel.await(wins(duel.waiter())).text()).contains("ran out of time");
        assertThat(discord.requests(POSTS)).hasSize(1);
    }

    @Test
    void halfOfALongTurnBringsTheBoardBackWithAPing() {
        Seen board = channel.click(GUEST, channel.slash(HOST, "twentyone challenge", "member", GUEST), "Accept");
        pass(30);
        channel.awaitNoButtons(board);
        Seen reminder = channel.await("Your turn");
        assertThat(reminder.pings()).containsExactly(mover(board));
        pass(30);
        channel.await("no winner");
        channel.awaitNoButtons(reminder);
    }

    @Test
    void aResultGoesByTokenWhereTheBotMayNotPost() {
        Duel duel = duelUnderWay();
        discord.fail(POSTS, 9, 403, 50013);
        pass(20);
        channel.await(wins(duel.waiter()));
        assertThat(discord.requests("POST webhooks")).hasSize(1);
    }

    @Test
    void aResultThatCannotBeAnnouncedComesWithTheNextCommand() throws InterruptedException {
        Duel duel = duelUnderWay();
        discord.fail(POSTS, 9, 403, 50013);
        discord.fail("POST webhooks", 1, 401, 50027);
        pass(20);
        channel.awaitNoButtons(duel.board());
        stop();
        start();
        assertThat(channel.count(duel.mover(), "3").text()).contains(wins(duel.waiter()));
        settle();
        assertRefused(channel.count(duel.mover(), "3"), "no game");
    }

    @Test
    void aBoardThatNeverShowedCostsNothingAndARefusalIsNotRepeated() {
        Duel duel = duelUnderWay();
        settle();
        discord.fail("callback", 3, 500, 0);
        discord.fail(POSTS, 9, 403, 50013);
        discord.fail("POST webhooks", 9, 401, 50027);
        var unused = channel.sendSlash(duel.mover(), "count", "numbers", "3");
        Await.until("the last resort", () -> !discord.requests("POST webhooks").isEmpty());
        pass(20);
        Await.until(
                "a fresh clock",
                () -> injector.getInstance(DeadlineService.class).due().isEmpty());
        settle();
        assertThat(discord.requests("POST (channels|webhooks)")).doesNotHaveDuplicates();
        assertThat(channel.slash(duel.waiter(), "twentyone board").labels()).startsWith("4");
    }

    @Test
    void downtimeGivesAFreshClock() {
        Duel duel = duelUnderWay();
        settle();
        clock.advance(Duration.ofMinutes(5));
        assertThat(channel.await("<t:" + clock.instant().plusSeconds(20).getEpochSecond())
                        .pings())
                .containsExactly(duel.mover());
        pass(20);
        channel.await(wins(duel.waiter()));
    }

    @Test
    void twoHundredClocksRunOutTogether() {
        List<FakeChannel> channels = Stream.generate(() -> discord.newChannel(FakeDiscord.SERVER))
                .limit(200)
                .toList();
        for (FakeChannel each : channels) {
            each.click(GUEST, each.slash(HOST, "twentyone challenge", "member", GUEST, "seconds", 5), "Accept");
        }
        pass(5);
        channels.forEach(each -> each.await("no winner"));
        assertThat(discord.requests(POSTS)).hasSize(200).doesNotHaveDuplicates();
    }

    @Test
    void abandonedSessionsEndInPlace() {
        Seen challenge = channel.slash(HOST, "twentyone challenge", "member", GUEST);
        Seen board = channel.slash(THIRD, "twentyone start");
        pass(600);
        assertThat(channel.await("expired").id()).isEqualTo(challenge.id());
        assertRefused(channel.slash(HOST, "twentyone challenge", "member", GUEST), "again <t:");
        pass(3000);
        assertThat(channel.await("Game closed").id()).isEqualTo(board.id());
    }

    @Test
    void gamesCloseWithTheirChannelOrServer() {
        FakeChannel other = discord.newChannel(FakeDiscord.SERVER);
        other.slash(HOST, "twentyone start");
        duel();
        SessionStore store = injector.getInstance(SessionStore.class);
        discord.delete(channel);
        Await.until(
                "one channel to close",
                () -> store.livePlaces(FakeDiscord.SERVER).equals(List.of(new Place(other.server, other.id))));
        discord.removeBotFrom(FakeDiscord.SERVER);
        Await.until(
                "the server to close",
                () -> store.livePlaces(FakeDiscord.SERVER).isEmpty());
    }

    @Test
    void gamesCloseWithTheParentOfTheirThread() {
        FakeChannel kept = discord.newThread(discord.newChannel(FakeDiscord.SERVER));
        kept.slash(HOST, "twentyone start");
        discord.newThread(channel).slash(HOST, "twentyone start");
        discord.delete(channel);
        Await.until(
                "one thread to close",
                () -> injector.getInstance(SessionStore.class)
                        .livePlaces(FakeDiscord.SERVER)
                        .equals(List.of(new Place(kept.server, kept.id))));
    }

    @Test
    void aPostThatIsSentTwiceAppearsOnce() {
        Duel duel = duelUnderWay();
        discord.failAfterwards(POSTS, 502, 0);
        pass(20);
        channel.awaitNoButtons(duel.board());
        assertThat(discord.requests(POSTS)).hasSize(2);
        assertThat(channel.messages())
                .filteredOn(message -> message.text().contains("wins"))
                .hasSize(1);
    }

    @Test
    void anAdminEndsAGameWithNoResult() {
        Duel duel = duelUnderWay();
        assertThat(channel.slash(THIRD, "twentyone-admin cancel", "member", HOST)
                        .text())
                .contains("cancelled")
                .doesNotContain("wins");
        channel.awaitNoButtons(duel.board());
        assertRefused(channel.slash(THIRD, "twentyone-admin cancel", "member", HOST), "no game");
        DataObject admin = discord.commands().stream(DataArray::getObject)
                .filter(command -> command.getString("name").equals("twentyone-admin"))
                .findFirst()
                .orElseThrow();
        assertThat(admin.getLong("default_member_permissions")).isEqualTo(Permission.MANAGE_SERVER.getRawValue());
        assertThat(admin.getArray("contexts").stream(DataArray::getInt)).containsExactly(0);
    }

    @Test
    void aLapseIsPostedWhenItsChallengeWasDeleted() {
        channel.delete(channel.slash(HOST, "twentyone challenge", "member", GUEST));
        pass(600);
        assertThat(channel.await("expired").pings()).isEmpty();
    }
}
