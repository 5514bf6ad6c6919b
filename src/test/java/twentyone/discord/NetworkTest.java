package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import net.dv8tion.jda.api.events.guild.GuildJoinEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.api.utils.data.DataArray;
import org.junit.jupiter.api.Test;
import twentyone.db.Database;
import twentyone.discord.connection.DiscordApi;
import twentyone.discord.connection.Gateway;
import twentyone.discord.connection.SignsOfLife;
import twentyone.service.SessionStore;
import twentyone.session.DiscordTime;
import twentyone.standin.Await;
import twentyone.standin.FakeChannel;
import twentyone.standin.FakeDiscord;
import twentyone.standin.Seen;

class NetworkTest extends BotTest {
    @Test
    void nobodyLosesOnTimeWhileTheGatewayIsSilent() {
        Duel duel = duelUnderWay();
        settle();
        discord.silenceGateway(true);
        pass(20);
        Await.until("a second question", () -> discord.lookUps() >= 2);
        discord.silenceGateway(false);
        channel.awaitNoButtons(duel.board());
        assertThat(channel.count(duel.mover(), "3").labels()).startsWith("4");
    }

    /** As after a stall: the gateway's thread has read one event, and the move is still in the buffer behind it. */
    @Test
    void aMoveThatWasSentInTimeBeatsItsDeadlineEvenIfItIsReadLate() {
        Duel duel = duelUnderWay();
        pass(19);
        Semaphore reading = new Semaphore(0);
        injector.getInstance(Gateway.class).anyShard().addEventListener(new ListenerAdapter() {
            @Override
            public void onGuildJoin(GuildJoinEvent event) {
                pass(1);
                injector.getInstance(SignsOfLife.class).onEvent(event);
                awaitPolls();
                reading.release();
            }
        });
        discord.addBotTo(discord.newChannelWithoutBot(2 * FakeDiscord.SERVER));
        CompletableFuture<Seen> move = channel.sendClick(duel.mover(), duel.board(), "3");
        reading.acquireUninterruptibly();
        assertThat(FakeChannel.answer(move).labels()).startsWith("4");
    }

    @Test
    void oneLookUpServesAllClocksThatAreDue() {
        List<FakeChannel> channels = Stream.generate(() -> discord.newChannel(FakeDiscord.SERVER))
                .limit(10)
                .toList();
        channels.forEach(each ->
                each.click(GUEST, each.slash(HOST, "twentyone challenge", "member", GUEST, "seconds", 5), "Accept"));
        pass(5);
        channels.forEach(each -> each.await("no winner"));
        // A check that was queued before the answer came may ask once more.
        assertThat(discord.lookUps()).isBetween(1, 3);
        assertThat(discord.requests("GET users"))
                .as("those of the login, and not one for each clock")
                .hasSizeLessThan(6);
    }

    @Test
    void aShardWithNoServerToAskAboutForfeitsAfterItsNextHeartbeat() {
        FakeChannel outside = discord.newChannelWithoutBot(2 * FakeDiscord.SERVER);
        discord.removeBotFrom(FakeDiscord.SERVER);
        log.await("has removed the bot");
        outside.click(GUEST, outside.slash(HOST, "twentyone challenge", "member", GUEST, "seconds", 5), "Accept");
        pass(6);
        awaitPolls();
        assertThat(injector.getInstance(SessionStore.class).liveGames()).isEqualTo(1);
        discord.requestHeartbeats();
        assertThat(outside.await("no winner").text()).contains("ran out of time");
    }

    @Test
    void repliesThatFailAlikeAreOneLineAndACount() {
        discord.page("POST", 99, 403, Duration.ZERO);
        for (String command : List.of("twentyone help", "twentyone help", "twentyone start")) {
            var unused = channel.sendSlash(HOST, command);
        }
        awaitReplies(3);
        assertThat(log.warningLines())
                .singleElement()
                .asString()
                .contains("403", "proxy")
                .doesNotContain("html");
        assertThat(meters.counter("twentyone.reply.failures").count()).isEqualTo(3);
    }

    @Test
    void aLoginWaitsWhenFewAreLeft() {
        discord.loginsLeft = 10;
        discord.closeGateway(4000, false);
        Await.until(
                "the warning",
                () -> log.warningLines().stream().anyMatch(line -> line.contains("Only 10 of today's 1000 logins")));
        assertThat(discord.logins()).isEqualTo(1);
    }

    @Test
    void commandsThatAreNotOursAreKeptAndNamedOnce() throws InterruptedException {
        stop();
        discord.leaveCommand("launch", 4);
        discord.leaveCommand("old", 1);
        discord.leaveCommand("count", 3);
        start();
        assertRefused(channel.serverCommand(HOST, "play"), "do not know");
        settle();
        assertThat(discord.commands().stream(DataArray::getObject).map(command -> command.getString("name")))
                .containsExactlyInAnyOrder(
                        "launch", "old", "count", "twentyone", "count", "twentyone-admin", "Challenge to 21");
        assertThat(discord.requests("PUT|DELETE")).isEmpty();
        assertThat(log.warningLines())
                .singleElement()
                .asString()
                .contains(": /old, count (message menu). ", " remove-commands");
    }

    @Test
    void clocksRunWhileTheCommandsAreStillBeingRegistered() throws InterruptedException {
        stop();
        Runnable release = discord.hold("POST applications", false);
        database = Database.open(location());
        injector = service(new DiscordModule(
                new DiscordApi(Optional.of(discord.url()), FakeDiscord.TOKEN), Optional.empty(), meters));
        CompletableFuture<Void> registered = injector.getInstance(Bot.class).start();
        awaitLoginAfter(1);
        Duel duel = duelUnderWay();
        pass(20);
        channel.await(wins(duel.waiter()));
        assertThat(registered).isNotDone();
        release.run();
    }

    @Test
    void aStopDuringTheStartIsNoError() {
        Bot bot = service(new DiscordModule(
                        new DiscordApi(Optional.of(discord.url()), FakeDiscord.TOKEN), Optional.empty(), meters))
                .getInstance(Bot.class);
        bot.close();
        assertThatNoException().isThrownBy(() -> bot.start().join());
        bot.close();
    }

    @Test
    void ifTheGatewayClosesForGoodDuringRegistrationItsCauseIsTheOneGiven() throws InterruptedException {
        stop();
        Runnable release = discord.hold("POST applications", false);
        database = Database.open(location());
        injector = service(new DiscordModule(
                new DiscordApi(Optional.of(discord.url()), FakeDiscord.TOKEN), Optional.empty(), meters));
        Bot bot = injector.getInstance(Bot.class);
        CompletableFuture<Void> registered = bot.start();
        awaitLoginAfter(1);
        Await.until("the first command", () -> discord.faultsLeft() == 0);

        discord.closeGateway(4004, false);
        log.await("4004");
        release.run();

        assertThatNoException().isThrownBy(registered::join);
        assertThatThrownBy(() -> bot.awaitFatalError(new CompletableFuture<>()))
                .hasMessageContaining("rejected the token");
    }

    @Test
    void commandsThatAreAlreadyThereWorkThoughDiscordRefusesThem() throws InterruptedException {
        discord.fail("POST applications", 9, 400, 30034);
        restart();
        assertThat(log.warningLines()).singleElement().asString().contains("refused to update the commands", "30034");
        assertThat(channel.count(HOST, "1").text()).contains("</twentyone help:");
    }

    @Test
    void aHostThatHasSleptLearnsTheTimeFromAResponse() {
        DiscordTime time = injector.getInstance(DiscordTime.class);
        // The stand-in's responses have the real date.
        time.set(Instant.now().minus(Duration.ofDays(10)));
        clock.advance(Duration.ofDays(1));
        Await.until("the time", () -> time.now().isAfter(Instant.now().minusSeconds(600)));
        time.setIfBehind(time.now().minusSeconds(3600));
        assertThat(time.now()).isAfter(Instant.now().minusSeconds(600));
    }
}
