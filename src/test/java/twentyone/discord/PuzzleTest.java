package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import net.dv8tion.jda.api.Permission;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import twentyone.puzzle.DailyPosts;
import twentyone.puzzle.PuzzleService;
import twentyone.puzzle.Solver;
import twentyone.session.DiscordTime;
import twentyone.session.Place;
import twentyone.session.Requests;
import twentyone.standin.Await;
import twentyone.standin.FakeChannel;
import twentyone.standin.FakeDiscord;
import twentyone.standin.Seen;

class PuzzleTest extends BotTest {
    private static final String POSTS = "POST channels";

    private long requests;

    /** Finishes today's puzzle, and opens it in that channel. */
    private Seen finish(FakeChannel place, long member, int slips) {
        Solver.finish(
                injector.getInstance(PuzzleService.class),
                () -> Requests.of(++requests, new Place(0, 1), member),
                injector.getInstance(DiscordTime.class).today(),
                slips);
        return place.slash(member, "twentyone daily");
    }

    private Seen share(FakeChannel place, long member, int slips) {
        Seen card = place.click(member, finish(place, member, slips), "Share");
        settle();
        return card;
    }

    private Seen turnOn(FakeChannel place, Object... more) {
        Seen answer = place.slash(
                HOST, "twentyone-admin daily", ObjectArrays.concat(new Object[] {"post", true}, more, Object.class));
        return answer.text().contains("trying")
                ? Await.value(
                        "the outcome",
                        () -> place.messages().stream()
                                .filter(edited -> edited.id() == answer.id() && !edited.equals(answer))
                                .findAny())
                : answer;
    }

    private String settings() {
        return channel.slash(HOST, "twentyone-admin settings", "reset", true).text();
    }

    @Test
    void thePuzzleIsPrivateAndFollowsItsPlayer() throws InterruptedException {
        Seen game = channel.slash(HOST, "twentyone start");
        Seen start = channel.slash(HOST, "twentyone daily");
        assertRefused(start, "a mistake ends one");
        assertThat(channel.click(HOST, start, "1").id()).isEqualTo(start.id());
        assertThat(channel.click(HOST, start, "1 2").text()).contains("played nothing");
        finish(channel, HOST, 0);
        stop();
        start();

        assertRefused(discord.newChannel(0).slash(HOST, "twentyone daily"), "Solved");
        assertThat(channel.slash(HOST, "twentyone stats").text()).contains("1 solved, streak 1 now");
        assertThat(channel.click(HOST, game, "1").labels()).startsWith("5");
        clock.advance(Duration.ofHours(13));
        assertRefused(channel.click(HOST, channel.click(HOST, start, "1"), "Play"), "2030-01-16");
    }

    @Test
    void aTypedCallPointsToThePuzzleThatIsOpen() {
        assertRefused(channel.count(HOST, "1"), "no game");
        channel.slash(HOST, "twentyone daily");

        Seen advice = channel.count(HOST, "1");
        assertRefused(advice, "played with its buttons");
        assertRefused(channel.click(HOST, advice, "Play"), "You have 3 tries");
        finish(channel, HOST, 0);
        assertRefused(channel.count(HOST, "1"), "no game");
    }

    @Test
    void afterMidnightTodaysBoardLeadsBackToYesterdays() {
        channel.slash(HOST, "twentyone daily");
        clock.advance(Duration.ofHours(12));
        assertRefused(channel.click(HOST, channel.slash(HOST, "twentyone daily"), "Yesterday's puzzle"), "2030-01-15");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aNewCardHasTheGroupAndTheOneBeforeKeepsItsSquares(boolean restart) throws InterruptedException {
        discord.nickname(HOST, "*North*");
        Seen first = share(channel, HOST, 1);
        if (restart) {
            stop();
            start();
        }
        Seen second = share(channel, GUEST, 0);

        assertThat(second.text()).endsWith("**👑 1/3** member2\n**2/3** \\*North\\*\nGroup streak: 1");
        assertThat(second).matches(card -> !card.isPrivate() && card.pings().isEmpty());
        channel.awaitNoButtons(first);
        assertThat(channel.await("<@1> solved it").text()).contains("🟥").doesNotContain("/3", "streak");
        assertRefused(channel.click(GUEST, channel.slash(GUEST, "twentyone daily"), "Share"), "already shared");
        assertRefused(channel.click(THIRD, second, "Play"), "You have 3 tries");
    }

    @Test
    void friendsShareInTheirDmByTokensAlone() {
        FakeChannel friends = discord.newChannelOf(HOST, 0);
        Seen first = share(friends, HOST, 0);
        finish(channel, GUEST, 3);

        assertThat(friends.click(GUEST, friends.click(GUEST, first, "Play"), "Share")
                        .text())
                .contains("**👑 1/3** <@1>\n**X/3** member2");
        friends.awaitNoButtons(first);
        assertThat(discord.requests("PATCH webhooks"))
                .as("one to shrink, and one for the name of <@1>")
                .hasSize(2);
    }

    @Test
    void aShareThatFailedOrWasMadePrivateCanBeMadeAgain() {
        Seen solved = finish(channel, HOST, 0);
        discord.fail("callback", 3, 500, 0);
        var unused = channel.sendClick(HOST, solved, "Share");
        Await.until("the third attempt", () -> discord.faultsLeft() == 0);
        settle();
        channel.forcePrivate = true;
        assertRefused(channel.click(HOST, solved, "Share"), "solved it");
        settle();
        channel.forcePrivate = false;

        assertThat(share(channel, GUEST, 3).text())
                .endsWith("**X/3** member2\nGroup streak: 0")
                .doesNotContain("👑");
        assertThat(channel.click(HOST, solved, "Share").isPrivate()).isFalse();
    }

    @Test
    void thePostIsTriedAtOnceAndThenComesOnceADayAlsoWithTwoProcesses() throws InterruptedException {
        assertThat(settings()).contains("**off**");
        assertRefused(
                turnOn(channel, "hour", 9),
                "<t:" + Instant.parse("2030-01-16T09:00:00Z").getEpochSecond());
        assertThat(channel.await("Daily puzzle · 2030-01-15 · easy").labels()).containsExactly("Play");
        assertRefused(turnOn(channel, "hour", 8), "**on**");
        assertThat(settings()).contains("**on** in <#" + channel.id + ">");
        discord.nickname(GUEST, "East");
        share(discord.newChannel(channel.server), GUEST, 1);

        try (Bot second = launch(Optional.empty()).getInstance(Bot.class)) {
            Await.until("the second login", second::isConnected);
            clock.advance(Duration.ofHours(21));
            Seen post = channel.await("2030-01-16");
            assertThat(post.text()).endsWith("Yesterday's results:\n**👑 2/3** East\nGroup streak: 1");
            assertThat(post.pings()).isEmpty();
            clock.advance(Duration.ofDays(3));
            channel.await("2030-01-19");
        }
        assertThat(discord.requests(POSTS)).hasSize(3);
        assertRefused(channel.slash(HOST, "twentyone-admin daily", "post", false), "**off**");
        assertThat(settings()).contains("**off**");
    }

    @Test
    void aPausedPostIsNotSent() {
        turnOn(channel);
        passDays(7);
        Await.until(
                "the day to be skipped",
                () -> injector.getInstance(DailyPosts.class)
                                .due(clock.instant())
                                .isEmpty()
                        && isQuiet());

        assertThat(discord.requests(POSTS)).hasSize(1);
        assertThat(settings()).contains("**paused**");
    }

    @Test
    void aPostThatFailsIsSentAgainAndAppearsOnce() {
        turnOn(channel);
        discord.failAfterwards(POSTS, 500, 0);
        clock.advance(Duration.ofDays(1));

        Await.until("the retry", () -> discord.requests(POSTS).size() == 3 && isQuiet());
        assertThat(channel.messages())
                .filteredOn(post -> post.text().startsWith("**Daily puzzle · 2030-01-16"))
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"403, 50013, **Send Messages**", "403, 50001, **View Channel**", "500, 0, could not post"})
    void aTrialThatFailsTurnsNothingOn(int status, int code, String why) {
        discord.fail(POSTS, 1, status, code);
        assertRefused(turnOn(channel), why);
        assertThat(settings()).contains("**off**");
        assertRefused(turnOn(channel), "**on**");
        assertRefused(turnOn(discord.newChannelWithoutBot(2 * FakeDiscord.SERVER)), "invite link");
    }

    @Test
    void aSlowTrialIsAnsweredInTimeAndItsOutcomeFollows() {
        Runnable release = discord.hold(POSTS, false);
        Seen answer = channel.slash(HOST, "twentyone-admin daily", "post", true);
        assertRefused(answer, "trying");
        release.run();
        assertThat(channel.await("**on**").id()).isEqualTo(answer.id());
    }

    @ParameterizedTest
    @ValueSource(strings = {"permission", "channel", "bot"})
    void thePostTurnsItselfOffWithOneLine(String whatGoes) {
        turnOn(channel);
        switch (whatGoes) {
            case "permission" -> discord.fail(POSTS, 9, 403, 50013);
            case "channel" -> discord.delete(channel);
            default -> discord.removeBotFrom(channel.server);
        }
        clock.advance(Duration.ofDays(1));
        log.await("is turned off");

        assertThat(injector.getInstance(DailyPosts.class).of(channel.server)).isEmpty();
        assertThat(log.warningLines()).hasSize(1);
    }

    @Test
    void whereMembersMayOnlyReadTheyPlayAndShareElsewhere() {
        turnOn(channel);
        channel.permissions.remove(Permission.MESSAGE_SEND);

        assertRefused(channel.click(GUEST, channel.await("Daily puzzle"), "Play"), "You have 3 tries");
        assertRefused(channel.click(GUEST, finish(channel, GUEST, 0), "Share"), "in another channel");
    }

    @Test
    void aBugInThePostIsLoggedOnceAndNotTriedAgain() {
        turnOn(channel);
        database.execute("INSERT INTO servers (id, level) VALUES (?, 'UNHEARD_OF')", channel.server);
        clock.advance(Duration.ofDays(1));
        log.await("could not be sent");
        settle();
        assertThat(log.warnings())
                .singleElement()
                .matches(entry -> entry.getThrowableProxy().getMessage().contains("UNHEARD_OF"));
    }

    @Test
    void theReviewGoesThroughEachSlip() {
        assertThat(finish(channel, HOST, 0).labels()).doesNotContain("Review");
        Seen first = channel.click(GUEST, finish(channel, GUEST, 3), "Review");
        assertRefused(first, "The right call was");
        Seen third = channel.click(GUEST, first, "Try 3");
        assertThat(third.id()).isEqualTo(first.id());
        assertThat(third.text()).startsWith("**Try 3 of 3**\n❌");
    }
}
