package twentyone.discord;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.utils.data.DataArray;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twentyone.discord.runtime.Uptime;
import twentyone.records.Records;
import twentyone.records.Stats;
import twentyone.service.DeadlineService;
import twentyone.service.SessionStore;
import twentyone.session.Place;
import twentyone.standin.Await;
import twentyone.standin.FakeChannel;
import twentyone.standin.Seen;

class SlowTableTest extends BotTest {
    private static final int HOUR = 3600;

    private Seen slowDuel(FakeChannel place, long rival) {
        Seen challenge = place.slash(HOST, "twentyone challenge", "member", rival, "slow", true, "stars", true);
        assertThat(challenge.text()).contains("slow duel");
        settle();
        place.click(rival, challenge, "Accept");
        return newestAfter(place, challenge);
    }

    private Seen newestAfter(FakeChannel place, Seen old) {
        Await.until("a newer board", () -> Iterables.getLast(place.messages()).id() > old.id() && isQuiet());
        return Iterables.getLast(place.messages());
    }

    @Test
    void aChallengeMustNameItsRivalAndOpenHasItsOtherOptions() {
        Map<String, List<String>> options = discord.commands().getObject(0).getArray("options").stream(
                        DataArray::getObject)
                .collect(toMap(
                        command -> command.getString("name"),
                        command -> command.getArray("options").stream(DataArray::getObject)
                                .map(option -> option.getString("name") + (option.getBoolean("required") ? "!" : ""))
                                .toList()));

        assertThat(options.get("challenge"))
                .startsWith("member!")
                .containsAll(options.get("open"))
                .hasSize(options.get("open").size() + 1);
        assertRefused(channel.slash(HOST, "twentyone open", "slow", true, "seconds", 60), "Leave out either");
    }

    @Test
    void everyTapPostsAndPingsAndTypingOnlyPointsToTheBoard() {
        Seen first = slowDuel(channel, GUEST);
        assertThat(first.text())
                .contains("<t:" + clock.instant().plusSeconds(24 * HOUR).getEpochSecond())
                .contains(":R> · <t:")
                .doesNotContain("/count");

        assertThat(channel.click(mover(first), first, "1").id()).isEqualTo(first.id());
        Seen second = newestAfter(channel, first);
        Await.until("one message", () -> channel.messages().equals(List.of(second)));
        assertThat(second.pings()).containsExactly(mover(second));
        channel.awaitNoButtons(first);
        assertRefused(
                channel.count(mover(second), "2"),
                "/channels/" + channel.server + "/" + channel.id + "/" + second.id());
    }

    @Test
    void friendsPlayAcrossRestartsAndGetTheResultWithTheirNextTap() throws InterruptedException {
        FakeChannel friends = discord.newChannelOf(HOST, 0);
        Seen first = slowDuel(friends, GUEST);
        stop();
        clock.advance(Duration.ofHours(20));
        start();

        friends.click(mover(first), first, "1");
        Seen second = Await.value(
                "a ping",
                () -> friends.messages().stream()
                        .filter(board -> board.id() > first.id())
                        .findAny());
        assertThat(second.pings()).containsExactly(mover(second));
        friends.awaitNoButtons(first);
        pass(24 * HOUR);
        discord.requestHeartbeats();
        Await.until(
                "the forfeit", () -> injector.getInstance(SessionStore.class).liveGames() == 0 && isQuiet());

        assertThat(friends.click(mover(second), second, "2").text())
                .contains(wins(mover(first)), "ran out of time", "one point");
        assertThat(log.warningLines()).noneMatch(line -> line.contains("could not be shown"));
    }

    @Test
    void anAdminEndsAllOfAMembersSlowDuelsToo() {
        List<Seen> boards = List.of(
                slowDuel(channel, GUEST),
                slowDuel(channel, THIRD),
                channel.slash(HOST, "twentyone open", "slow", true),
                channel.slash(HOST, "twentyone start"));
        settle();
        channel.slash(THIRD, "twentyone-admin cancel", "member", HOST);

        boards.forEach(channel::awaitNoButtons);
        assertThat(channel.messages())
                .filteredOn(message -> message.text().contains("An admin cancelled"))
                .hasSize(3);
        assertThat(injector.getInstance(SessionStore.class).liveGames()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"5, true", "60, false"})
    void aRoutineReconnectAddsNoTime(int secondsAway, boolean isLost) {
        Seen board = slowDuel(channel, GUEST);
        pass(24 * HOUR - 100);
        Uptime uptime = injector.getInstance(Uptime.class);
        uptime.shardChanged(0, false);
        pass(secondsAway);
        uptime.shardChanged(0, true);
        pass(100);

        channel.await(
                isLost
                        ? "ran out of time"
                        : "<t:" + clock.instant().plusSeconds(24 * HOUR).getEpochSecond());
        channel.awaitNoButtons(board);
    }

    @Test
    void whereTheBotMayNotPostTheBoardKeepsItsButtonsForTheResult() {
        Seen board = slowDuel(channel, GUEST);
        discord.fail("POST channels", 99, 403, 50013);
        pass(24 * HOUR);
        Await.until(
                "the forfeit",
                () -> injector.getInstance(SessionStore.class).liveGames() == 0
                        && injector.getInstance(DeadlineService.class).due().isEmpty()
                        && isQuiet());

        assertThat(channel.messages()).last().isEqualTo(board);
        assertThat(channel.click(mover(board), board, "1").text()).contains("ran out of time");
    }

    @Test
    void aReminderThatMeetsAServerErrorIsTriedAgain() {
        Seen board = slowDuel(channel, GUEST);
        discord.fail("POST channels", 1, 500, 0);
        pass(12 * HOUR);
        channel.awaitNoButtons(board);
        Seen reminder = channel.await("⏰ **12 hours left.** If time runs out, you lose.");
        assertThat(reminder.pings()).containsExactly(mover(board));
        assertThat(channel.messages()).containsExactly(reminder);
    }

    @Test
    void whereTheBotMayNotPostEachTapIsAnsweredWithANewBoard() {
        channel.botPermissions.remove(Permission.MESSAGE_SEND);
        Seen first = slowDuel(channel, GUEST);
        assertThat(channel.click(mover(first), first, "1").id()).isGreaterThan(first.id());
        channel.awaitNoButtons(first);
        assertThat(discord.requests("(POST|DELETE) channels")).isEmpty();
    }

    @Test
    void soIsThePingAfterATapBetweenFriends() throws InterruptedException {
        FakeChannel friends = discord.newChannelOf(HOST, 0);
        Seen board = slowDuel(friends, GUEST);
        restart();
        discord.fail("POST webhooks", 1, 500, 0);
        Seen edited = friends.click(mover(board), board, "1");
        friends.awaitNoButtons(board);
        assertThat(friends.await("Your turn").pings()).containsExactly(mover(edited));
    }

    @Test
    void aDuelWhoseChannelWasDeletedWhileTheBotWasOffHasNoLoser() throws InterruptedException {
        discord.newChannel(channel.server);
        Seen board = slowDuel(channel, GUEST);
        pass(13 * HOUR);
        channel.awaitNoButtons(board);
        stop();
        discord.delete(channel);
        start();
        pass(11 * HOUR);
        Await.until(
                "the duel to close",
                () -> injector.getInstance(SessionStore.class).liveGames() == 0);
        assertThat(discord.requests("GET channels")).hasSize(1);
        assertThat(injector.getInstance(Records.class).stats(new Place(channel.server, channel.id), mover(board)))
                .isEqualTo(Stats.NONE);
    }
}
