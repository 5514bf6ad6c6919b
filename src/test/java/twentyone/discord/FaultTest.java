package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twentyone.db.DatabaseException;
import twentyone.db.Dump;
import twentyone.db.Engine;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.runtime.Uptime;
import twentyone.session.Place;
import twentyone.standin.Await;
import twentyone.standin.FakeChannel;
import twentyone.standin.Seen;

class FaultTest extends BotOnEachEngineTest {
    private static List<Seen> answers(List<CompletableFuture<Seen>> pending) {
        return pending.stream().map(FakeChannel::answer).toList();
    }

    @Test
    void anInteractionDeliveredTwiceIsOneMoveAndOneAnswer() {
        channel.slash(HOST, "twentyone start");
        discord.deliverNextTwice();
        assertThat(channel.count(HOST, "1").isPrivate()).isFalse();
        assertThat(channel.count(HOST, "5").labels()).startsWith("9");
        settle();
        assertThat(discord.requests("callback")).hasSize(3);
    }

    @Test
    void ofAClickAndACountAtOnceOneWins() {
        Seen board = channel.slash(HOST, "twentyone start");
        assertThat(answers(List.of(
                        channel.sendClick(HOST, board, "1"), channel.sendSlash(HOST, "count", "numbers", "1 2"))))
                .extracting(Seen::isPrivate)
                .containsExactlyInAnyOrder(true, false);
    }

    @Test
    void ofTwoAcceptsThatNeedOnePlayerOneWins() {
        Seen first = channel.slash(HOST, "twentyone challenge", "member", GUEST);
        Seen second = channel.slash(THIRD, "twentyone challenge", "member", HOST);
        assertThat(answers(
                        List.of(channel.sendClick(GUEST, first, "Accept"), channel.sendClick(HOST, second, "Accept"))))
                .extracting(Seen::isPrivate)
                .containsExactlyInAnyOrder(true, false);
    }

    @ParameterizedTest
    @ValueSource(strings = {"500", "429", "dropped", "lost"})
    void theBoardAppearsThoughItsReplyFails(String fault) {
        Seen board = channel.slash(HOST, "twentyone start");
        settle();
        switch (fault) {
            case "dropped" -> discord.drop("callback", 9, false);
            case "lost" -> discord.drop("callback", 1, true);
            default -> discord.fail("callback", 1, Integer.parseInt(fault), 0);
        }
        var unused = channel.sendSlash(HOST, "count", "numbers", "1");
        Seen next = channel.await("**2 3 4**");
        channel.awaitNoButtons(board);
        discord.heal();
        assertThat(channel.click(HOST, next, "5").labels()).startsWith("9");
    }

    @ParameterizedTest
    @ValueSource(ints = {500, 429})
    void anAnswerIsRetriedAfterATransientFault(int status) {
        discord.fail("callback", 1, status, 0);
        assertThat(channel.slash(HOST, "twentyone help").text()).contains("Take turns");
    }

    @Test
    void aStopShowsAMoveWhoseReplyKeepsFailing() throws InterruptedException {
        Seen board = channel.slash(HOST, "twentyone start");
        discord.fail("callback", 9, 502, 0);
        var unused = channel.sendClick(HOST, board, "1");
        Await.until("the first attempt", () -> discord.faultsLeft() < 9);
        stop();
        assertThat(channel.messages()).anyMatch(message -> message.labels().contains("5"));
        start();
    }

    @Test
    void aReconnectGivesAFreshClock() {
        Duel duel = duelUnderWay();
        pass(10);
        discord.closeGateway(4000, true);
        awaitLoginAfter(1);
        pass(10);
        channel.awaitNoButtons(duel.board());
        assertThat(channel.count(duel.mover(), "3").labels()).startsWith("4");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void playGoesOnAfterTheGatewayDrops(boolean resumable) {
        Seen board = channel.slash(HOST, "twentyone start");
        discord.closeGateway(4000, resumable);
        awaitLoginAfter(1);
        log.await("Shard 0 has lost its connection");
        log.await("Shard 0 is back");
        assertThat(log.warningLines()).anyMatch(line -> line.contains("is back"));
        assertThat(channel.click(HOST, board, "1").labels()).startsWith("5");
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 1})
    void playGoesOnWithTheHostsClockOff(int minutes) {
        discord.skewClock(Duration.ofMinutes(minutes));
        assertThat(duelUnderWay().board().labels()).startsWith("3");
    }

    @Test
    void aLockedDatabaseChangesNothingAndCostsNobodyTheirTurn() {
        Duel duel = duelUnderWay();
        pass(10);
        Engine.whileLocked(location(), () -> assertRefused(channel.count(duel.mover(), "3"), "try again"));
        log.await("The database is back");
        assertThat(log.warningLines()).contains("The database is back");
        pass(10);
        channel.awaitNoButtons(duel.board());
        assertThat(channel.count(duel.mover(), "3").labels()).startsWith("4");
    }

    @Test
    void aWriteThatFailsHalfWayChangesNothing() {
        Seen board = channel.slash(HOST, "twentyone start");
        settle();
        engine.whileWritesFail(
                database, "UPDATE", "sessions", () -> assertRefused(channel.click(HOST, board, "1"), "try again"));
        assertThat(channel.click(HOST, board, "1").labels()).startsWith("5");
    }

    @Test
    void excessInputIsToldBusyAndChangesNothing() {
        Semaphore release = new Semaphore(0);
        Lanes lanes = injector.getInstance(Lanes.class);
        Place place = new Place(channel.server, channel.id);
        CompletableFuture<?> blocker = lanes.run(place, release::acquireUninterruptibly);
        Await.until("the lane to block", release::hasQueuedThreads);
        assertThat(Stream.generate(() -> lanes.run(place, () -> {}))
                        .limit(6000)
                        .filter(CompletableFuture::isCompletedExceptionally)
                        .count())
                .isGreaterThanOrEqualTo(3000);
        assertRefused(channel.slash(HOST, "twentyone start"), "busy");
        release.release();
        blocker.join();
        Await.until("the lane to clear", () -> !channel.count(HOST, "1").text().contains("busy"));
        assertRefused(channel.count(HOST, "1"), "no game");
    }

    @Test
    void anUnreadableButtonGetsAPrivateAnswer() {
        Seen board = channel.slash(HOST, "twentyone start");
        for (String id : List.of("", "2:COUNT:1:0:1", "1:DANCE:1:0:0", "1:COUNT:99999999999999999999:0:1")) {
            assertRefused(
                    channel.click(HOST, new Seen(board.id(), "", Map.of("Odd", id), List.of(), false), "Odd"),
                    "do not know");
        }
    }

    @Test
    void aBugGetsAnApologyAndOneLogEntry() {

        assertRefused(channel.slash(HOST, "twentyone start", "level", "unregistered"), "Sorry");
        assertThat(log.warnings())
                .singleElement()
                .matches(entry -> entry.getThrowableProxy().getMessage().contains("UNREGISTERED"));
    }

    @Test
    void onlyAWriteLikeAMovesSaysThatTheDatabaseIsBack() {
        Seen board = channel.slash(HOST, "twentyone start");
        settle();
        Uptime uptime = injector.getInstance(Uptime.class);
        List<String> before = Dump.of(database);
        engine.whileWritesFail(database, "UPDATE OF events", "sessions", () -> {
            assertRefused(channel.click(HOST, board, "1"), "try again");
            Optional<DatabaseException> players = uptime.databaseFailure();
            Await.until("the bot's own try", () -> !uptime.databaseFailure().equals(players));
            assertThat(injector.getInstance(Bot.class).whyNotStoring())
                    .get()
                    .asString()
                    .contains("disk is full");
        });
        log.await("The database is back");
        assertThat(injector.getInstance(Bot.class).whyNotStoring()).isEmpty();
        assertThat(Dump.of(database)).isEqualTo(before);
    }
}
