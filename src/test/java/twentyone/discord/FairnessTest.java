package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import twentyone.db.Database;
import twentyone.db.QueryPlans;
import twentyone.discord.connection.Gateway;
import twentyone.privacy.Privacy;
import twentyone.puzzle.Puzzle;
import twentyone.puzzle.PuzzleService;
import twentyone.service.SessionStore;
import twentyone.session.DiscordTime;
import twentyone.session.Place;
import twentyone.session.Requests;
import twentyone.standin.Await;
import twentyone.standin.FakeChannel;
import twentyone.standin.FakeDiscord;
import twentyone.standin.Seen;

/** Nobody loses who could not have moved, or who typed for the board that they were looking at. */
class FairnessTest extends BotOnEachEngineTest {
    private void assertFreshClock(Duel duel) {
        channel.awaitNoButtons(duel.board());
        assertThat(channel.count(duel.mover(), "3").labels()).startsWith("4");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theClocksOfAnUnavailableServerWait(boolean atALogin) throws InterruptedException {
        discord.newChannel(2 * FakeDiscord.SERVER);
        restart();
        Duel duel = duelUnderWay();
        settle();
        discord.startOutage(channel.server);
        if (atALogin) {
            restart();
        }
        Gateway gateway = injector.getInstance(Gateway.class);
        Await.until("the outage", () -> !gateway.hears(channel.server));
        pass(120);
        injector.getInstance(GuildListener.class).catchUp();
        settle();
        assertThat(injector.getInstance(Privacy.class).servers()).containsEntry(channel.server, false);

        discord.endOutage(channel.server);
        channel.await("<t:" + clock.instant().plusSeconds(20).getEpochSecond());
        assertFreshClock(duel);
    }

    @Test
    void whileDiscordsApiFailsNobodyLoses() {
        Duel duel = duelUnderWay();
        settle();
        discord.fail("GET users", 1, 503, 0);
        pass(20);
        assertFreshClock(duel);
        assertThat(log.warningLines()).anyMatch(line -> line.contains("Nobody loses on time") && line.contains("503"));
    }

    @ParameterizedTest
    @CsvSource({
        "cached, Game closed, 0",
        "locked, Game closed, 1",
        "private, ran out of time, 1",
        "archived, ran out of time, 1"
    })
    void aThreadThatIsLockedHasNoLoser(String kind, String outcome, int questions) {
        FakeChannel thread = discord.newThread(channel);
        duelIn(thread);
        switch (kind) {
            case "cached" -> discord.lock(thread);
            case "private" -> discord.fail("GET channels", 9, 403, 50001);
            default -> thread.isLocked = kind.equals("locked");
        }
        // Its answer shows that the bot has read all that came before.
        channel.slash(THIRD, "twentyone help");
        pass(20);
        thread.await(outcome);
        assertThat(discord.requests("GET channels")).hasSize(questions);
    }

    @Test
    void aQuickGameThatTheBotLeftOvernightSaysWhyItClosed() throws InterruptedException {
        Duel duel = duelUnderWay();
        stop();
        clock.advance(Duration.ofHours(8));
        start();
        assertThat(channel.await("I was offline for too long").id())
                .isEqualTo(duel.board().id());
    }

    @Test
    void aCallForTheirPuzzleCostsNoGame() {
        channel.slash(HOST, "twentyone start");
        channel.count(HOST, "1");
        channel.slash(HOST, "twentyone daily");
        PuzzleService puzzles = injector.getInstance(PuzzleService.class);
        Puzzle puzzle = puzzles.unfinished(HOST).orElseThrow();
        while (puzzle.game().next() < 7) {
            puzzle = puzzles.call(
                            Requests.of(1000 + puzzle.step(), Place.ANYWHERE, HOST),
                            puzzle.date(),
                            puzzle.step(),
                            puzzle.game().perfectCall().amount())
                    .puzzle();
        }
        int next = puzzle.game().next();
        assertRefused(channel.count(HOST, next + " " + (next + 1)), "against Computer, where the next number is 5");
    }

    @ParameterizedTest
    @CsvSource({"false, false", "false, true", "true, false", "true, true"})
    void aCallForTheBoardBeforeIsOnlyForgivenIfNoNewerOneAppeared(boolean wasShown, boolean restart)
            throws InterruptedException {
        Duel duel = duel();
        awaitReplies(2);
        discord.fail("POST", wasShown ? 0 : 99, 403, 0);
        var unused = channel.sendSlash(duel.mover(), "count", "numbers", "1");
        awaitReplies(3);
        discord.heal();
        if (restart) {
            restart();
        }
        assertThat(channel.count(duel.waiter(), "1 2").text())
                .contains(wasShown ? "disqualified" : "the next number is 2");
    }

    @Test
    void afterARestoreATapBringsTheStoredBoard() throws InterruptedException {
        Duel duel = duelUnderWay();
        stop();
        try (Database restored = Database.open(location())) {
            restored.execute("UPDATE sessions SET events = ''");
        }
        start();
        Seen stored = channel.click(duel.mover(), duel.board(), "3");
        assertThat(stored.id()).isEqualTo(duel.board().id());
        assertThat(channel.click(duel.mover(), stored, "1").labels()).startsWith("2");
    }

    @Test
    void eachDayIsNotedWithNoPlayerToPromptIt() {
        clock.advance(Duration.ofDays(1));
        LocalDate today = injector.getInstance(DiscordTime.class).today();
        Await.until(
                "the day",
                () -> database.exists(QueryPlans.UNCHECKED + "SELECT 1 FROM runs WHERE last_day = ?", today));
    }

    @Test
    void aServerThatRemovedTheBotWhileItWasOffHasNoLoser() throws InterruptedException {
        discord.newChannel(2 * FakeDiscord.SERVER);
        duelUnderWay();
        stop();
        discord.removeBotFrom(channel.server);
        start();
        pass(20);
        Await.until(
                "the duel to close",
                () -> injector.getInstance(SessionStore.class).liveGames() == 0);
        assertThat(database.list(row -> row.getString(1), QueryPlans.UNCHECKED + "SELECT phase FROM sessions"))
                .containsExactly("CLOSED");
    }
}
