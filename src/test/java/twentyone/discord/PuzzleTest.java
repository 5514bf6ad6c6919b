package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.common.collect.ObjectArrays;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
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

    /** Returns the card. */
    private Seen share(FakeChannel place, long member, int slips) {
        place.click(member, finish(place, member, slips), "Share");
        settle();
        return Iterables.getLast(place.messages());
    }

    /** Returns the answer, once today's post has been sent or has failed. */
    private Seen turnOn(FakeChannel place, Object... more) {
        Seen answer = place.slash(
                HOST, "twentyone-admin daily", ObjectArrays.concat(new Object[] {"post", true}, more, Object.class));
        awaitPosts();
        return answer;
    }

    private void awaitPosts() {
        Await.until(
                "the posts",
                () -> injector.getInstance(DailyPosts.class)
                                .due(clock.instant())
                                .isEmpty()
                        && isQuiet());
    }

    private String settings() {
        return channel.slash(HOST, "twentyone-admin settings", "reset", true).text();
    }

    @Test
    void thePuzzleIsPrivateAndFollowsItsPlayer() throws InterruptedException {
        Seen game = channel.slash(HOST, "twentyone start");
        Seen start = channel.slash(HOST, "twentyone daily");
        assertRefused(start, "after a mistake");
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
        assertThat(discord.requests(POSTS)).hasSize(2);
        assertRefused(channel.click(THIRD, second, "Play"), "You have 3 tries");
    }

    @Test
    void friendsShareInTheirDmByTokensAlone() {
        FakeChannel friends = discord.newChannelOf(HOST, 0);
        Seen first = share(friends, HOST, 0);
        finish(channel, GUEST, 3);

        friends.click(GUEST, friends.click(GUEST, first, "Play"), "Share");
        assertThat(friends.await("ran out of tries").text()).contains("**👑 1/3** <@1>\n**X/3** member2");
        friends.awaitNoButtons(first);
        assertThat(discord.requests("PATCH webhooks"))
                .as("one to shrink, and one for the name of <@1>")
                .hasSize(2);
    }

    @Test
    void shareSaysWhatItWouldScoreAndThenGivesWayToTheStanding() {
        share(channel, GUEST, 0);
        Seen solved = finish(channel, HOST, 1);
        assertThat(solved.text()).endsWith("add **+2** to your points here. It gives no call away.");
        Seen shared = channel.click(HOST, solved, "Share");
        assertThat(List.of(shared, channel.slash(HOST, "twentyone daily"))).allSatisfy(copy -> {
            assertRefused(copy, "Your points this month: **2** · Your place: **2**");
            assertThat(copy.labels()).containsExactly("Review");
        });
        assertThat(shared.id()).isEqualTo(solved.id());
        assertRefused(channel.click(HOST, solved, "Share"), "already shared");
        assertThat(discord.newChannelOf(HOST, 0).slash(HOST, "twentyone daily").labels())
                .contains("Share");
        assertThat(channel.slash(THIRD, "twentyone leaderboard").text())
                .contains("🥈 <@1> · 2", "solve and share", "or win a")
                .doesNotContain("Duels");
    }

    @ParameterizedTest
    @CsvSource({"allowed, 1, 0", "forbidden, 0, 1", "failing, 1, 1", "lost, 1, 1"})
    void theCardIsTheBotsOwnPostOrElseAFollowUpAndCountsEitherWay(String posting, int posts, int followUps) {
        switch (posting) {
            case "forbidden" -> channel.botPermissions.remove(Permission.MESSAGE_SEND);
            case "failing" -> discord.fail(POSTS, 1, 500, 0);
            case "lost" -> discord.fail("POST (channels|webhooks)", 2, 500, 0);
            default -> {}
        }
        assertThat(share(channel, HOST, 0).isPrivate()).isEqualTo(posting.equals("lost"));
        assertThat(List.of(
                        discord.requests(POSTS).size(),
                        discord.requests("POST webhooks").size()))
                .containsExactly(posts, followUps);
        assertThat(share(channel, GUEST, 3).text()).endsWith("**👑 1/3** <@1>\n**X/3** member2\nGroup streak: 1");
    }

    @Test
    void thePostComesAtOnceAndThenOnceADayAlsoWithTwoProcesses() throws InterruptedException {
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
            assertThat(post.text())
                    .containsSubsequence(
                            "<:t21v1_open_1:",
                            "**👑 2/3** East",
                            "🥇 East · 2",
                            "Group streak: 1",
                            "</twentyone daily:");
            assertThat(post.pings()).isEmpty();
            clock.advance(Duration.ofDays(3));
            channel.await("2030-01-19");
        }
        assertThat(discord.requests(POSTS + "/" + channel.id)).hasSize(3);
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
    @CsvSource({"VIEW_CHANNEL, **View Channel**", "MESSAGE_SEND, **Send Messages**"})
    void withoutThePermissionsNothingIsTurnedOn(Permission missing, String name) {
        channel.botPermissions.remove(missing);
        assertRefused(turnOn(channel), name);
        assertThat(settings()).contains("**off**");
        assertRefused(turnOn(discord.newChannelWithoutBot(2 * FakeDiscord.SERVER)), "invite link");
    }

    @ParameterizedTest
    @CsvSource({
        "false, 50013, **Send Messages**",
        "false, 50001, **View Channel**",
        "true, 50001, never added",
        "true, 50013, in Threads",
        "true, 160005, locked"
    })
    void aPostThatFailsCostsItsDayAndSettingsSaysWhy(boolean inThread, int code, String why) {
        FakeChannel place = inThread ? discord.newThread(channel) : channel;
        discord.fail(POSTS, 1, 403, code);
        turnOn(place);
        assertThat(settings()).contains("**on**", "The last post failed", why);

        passDays(1);
        place.await("2030-01-16");
        awaitPosts();
        assertThat(settings()).doesNotContain("failed");
        assertThat(discord.requests(POSTS)).hasSize(2);
    }

    @Test
    void aServerThatAddsTheBotAgainKeepsItsPostAndOnlyADeletedChannelEndsIt() {
        turnOn(channel);
        discord.removeBotFrom(channel.server);
        log.await("has removed the bot");
        passDays(1);
        awaitPosts();
        discord.addBotTo(channel);
        log.await("has added the bot");
        passDays(1);
        channel.await("2030-01-17");

        discord.delete(channel);
        log.await("is turned off");
        assertThat(injector.getInstance(DailyPosts.class).of(channel.server)).isEmpty();
    }

    @Test
    void aChannelThatHangsHoldsUpNoOtherServer() throws InterruptedException {
        FakeChannel other = discord.newChannel(2 * FakeDiscord.SERVER);
        restart();
        Runnable release = discord.hold(POSTS, false);
        channel.slash(HOST, "twentyone-admin daily", "post", true);
        Await.until("the first post", () -> discord.faultsLeft() == 0);
        other.slash(HOST, "twentyone-admin daily", "post", true);
        other.await("Daily puzzle ·");
        assertThat(channel.messages()).allMatch(Seen::isPrivate);
        release.run();
    }

    @Test
    void aPostThatIsTurnedOffIsNotTriedAgain() {
        discord.fail(POSTS, 1, 500, 0);
        channel.slash(HOST, "twentyone-admin daily", "post", true);
        Await.until("the first try", () -> discord.faultsLeft() == 0);
        channel.slash(HOST, "twentyone-admin daily", "post", false);
        awaitPosts();
        assertThat(discord.requests(POSTS)).hasSize(1);
    }

    @Test
    void whileThePostIsOffTheCardTellsThoseWhoCanTurnItOn() {
        assertThat(channel.slash(HOST, "twentyone help").text()).doesNotContain("admin");
        channel.permissions.add(Permission.MANAGE_SERVER);
        assertThat(channel.slash(HOST, "twentyone help").text()).contains("</twentyone-admin daily:");
        turnOn(channel);
        assertThat(channel.slash(HOST, "twentyone help").text()).doesNotContain("admin");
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
        Seen third = channel.click(GUEST, first, "Mistake 3");
        assertThat(third.id()).isEqualTo(first.id());
        assertThat(third.text()).startsWith("**Try 3 of 3**\n❌");
    }
}
