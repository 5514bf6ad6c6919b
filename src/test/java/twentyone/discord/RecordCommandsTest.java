package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twentyone.db.QueryPlans;
import twentyone.privacy.Privacy;
import twentyone.standin.Await;
import twentyone.standin.FakeChannel;
import twentyone.standin.FakeDiscord;
import twentyone.standin.Seen;

class RecordCommandsTest extends BotTest {
    private Seen win(long winner) {
        duelUnderWay();
        return channel.slash(HOST + GUEST - winner, "twentyone resign");
    }

    @Test
    void statsArePublicAndPingNobody() {
        assertThat(win(HOST).text()).contains("scores one point");
        win(HOST);
        assertThat(win(HOST).text()).contains("No point");
        win(GUEST);
        Seen stats = channel.slash(GUEST, "twentyone stats", "member", HOST);
        assertThat(stats.text()).containsSubsequence("Duels: 3 won, 1 lost", "0 now, 3 at best", "<@2> 1–3 <@1>");
        assertThat(stats.isPrivate()).isFalse();
        assertThat(stats.pings()).isEmpty();
    }

    @Test
    void theLeaderboardShowsEscapedNamesOrElseMentions() {
        discord.nickname(HOST, "*@everyone*\n# [a](b)");
        win(HOST);
        win(GUEST);
        // A look-up that is slow gives way to mentions, and this test is not about speed.
        Await.until(
                "the name",
                () -> channel.slash(GUEST, "twentyone leaderboard").text().contains("everyone"));
        Seen board = channel.slash(GUEST, "twentyone leaderboard");
        assertThat(board.text()).contains("🥇 \\*\\@everyone\\* \\# \\[a\\](b) · 1\n🥇 <@2> · 1", "Your place: 1");
        assertThat(board.pings()).isEmpty();
    }

    @Test
    void aFloodOfLeaderboardsIsOneLookUpAndASilentGatewayGivesMentions() {
        discord.nickname(HOST, "North");
        win(HOST);
        assertThat(Stream.generate(() -> channel.sendSlash(GUEST, "twentyone leaderboard"))
                        .limit(30)
                        .toList())
                .allMatch(board -> FakeChannel.answer(board).text().contains("North"));
        assertThat(discord.lookUps()).isEqualTo(1);

        win(GUEST);
        CompletableFuture<Seen> unnamed =
                discord.beforeSilence(() -> channel.sendSlash(GUEST, "twentyone leaderboard"));
        assertThat(FakeChannel.answer(unnamed).text()).contains("<@1> · 1");
    }

    @Test
    void aServerWithOnlyTheCommandsKeepsItsGamesAndItsRecordsWhileItPlays() throws InterruptedException {
        FakeChannel outside = discord.newChannelWithoutBot(2 * FakeDiscord.SERVER);
        Seen board = outside.slash(HOST, "twentyone start");
        stop();
        start();
        injector.getInstance(GuildListener.class).catchUp();
        assertThat(outside.click(HOST, board, "1").labels()).startsWith("5");
        outside.slash(HOST, "twentyone resign");
        for (int days : List.of(29, 29)) {
            passDays(days);
            IntStream.range(0, 3)
                    .forEach(round -> injector.getInstance(Privacy.class).purge(server -> true));
            assertThat(outside.slash(HOST, "twentyone stats").text()).contains("Computer: 0 won, 1 lost");
        }
        passDays(31);
        Await.until(
                "the purge",
                () -> !injector.getInstance(Privacy.class).servers().containsKey(outside.server));
    }

    @Test
    void clearingAsksFirstAndKeepsTheStats() {
        win(HOST);
        Seen question = channel.slash(THIRD, "twentyone-admin clear", "member", HOST);
        assertThat(channel.slash(HOST, "twentyone leaderboard", "period", "all").text())
                .contains("Your place");
        assertRefused(channel.click(THIRD, question, "Confirm"), "cleared");
        assertThat(channel.slash(HOST, "twentyone leaderboard", "period", "all").text())
                .contains("no points");
        assertThat(channel.slash(HOST, "twentyone stats").text()).contains("Duels: 1 won");
    }

    @Test
    void helpAndNewGamesFollowTheSettings() {
        assertRefused(channel.slash(HOST, "twentyone-admin settings", "target", 31, "max", 4), "target: **31**");
        assertThat(channel.slash(GUEST, "twentyone help").text()).contains("1 to 4 numbers", "says **31** loses");
        assertThat(channel.slash(GUEST, "twentyone start").labels()).contains("1 2 3 4");
        assertRefused(channel.slash(HOST, "twentyone-admin settings", "reset", true), "target: **21**");
    }

    @Test
    void forgettingEndsARunningDuelWithoutNamingTheMember() {
        duelUnderWay();
        assertRefused(channel.click(HOST, channel.slash(HOST, "twentyone forget"), "Confirm"), "Done");
        assertThat(channel.await(wins(GUEST)).text())
                .contains("(former player) resigned")
                .doesNotContain("<@1>");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLongForgetSaysDoneOnlyWhenItIsAndGoesOnAfterARestart(boolean restart) throws InterruptedException {
        database.execute(
                "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5000) INSERT INTO rivalries (server_id, member_id, rival_id, starts) SELECT 1, ?, 100 + i, 0 FROM n",
                HOST);
        BooleanSupplier isErased = () -> database.list(row -> 0, QueryPlans.UNCHECKED + "SELECT 1 FROM rivalries")
                .isEmpty();
        if (restart) {
            assertThat(injector.getInstance(Privacy.class).forget(HOST, session -> {}))
                    .isFalse();
            stop();
            start();
            Await.until("the rest to go", isErased);
        } else {
            assertRefused(
                    channel.click(HOST, channel.slash(HOST, "twentyone forget"), "Confirm"), "takes a little longer");
            channel.await("Done");
            assertThat(isErased.getAsBoolean()).isTrue();
        }
    }

    @Test
    void aRemovalWhileTheBotWasOffIsNoticedButAnOutageIsNone() throws InterruptedException {
        FakeChannel removed = discord.newChannel(2 * FakeDiscord.SERVER);
        stop();
        start();
        removed.slash(HOST, "twentyone start");
        channel.slash(HOST, "twentyone start");
        stop();
        discord.removeBotFrom(removed.server);
        start();
        discord.startOutage(channel.server);
        Privacy store = injector.getInstance(Privacy.class);
        Await.until("the removal to be noted", () -> store.servers().get(removed.server));
        assertThat(store.servers()).containsEntry(channel.server, false);
    }

    @Test
    void aRemovalBetweenTwoGatewaySessionsIsNoticed() {
        channel.slash(HOST, "twentyone start");
        discord.closeGateway(4000, false);
        discord.removeBotFrom(channel.server);
        Await.until(
                "the removal to be noted",
                () -> injector.getInstance(Privacy.class).servers().get(channel.server));
    }
}
