package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.AbstractModule;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.util.Modules;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import twentyone.db.Database;
import twentyone.db.Engine;
import twentyone.db.QueryPlans;
import twentyone.discord.connection.DiscordApi;
import twentyone.discord.connection.Shards;
import twentyone.discord.delivery.Pacer;
import twentyone.discord.runtime.Backlog;
import twentyone.discord.runtime.Uptime;
import twentyone.discord.view.Tiles;
import twentyone.service.DeadlineService;
import twentyone.service.RunDays;
import twentyone.service.ServiceModule;
import twentyone.service.SessionCache;
import twentyone.session.DiscordTime;
import twentyone.session.FakeClock;
import twentyone.settings.Defaults;
import twentyone.standin.Await;
import twentyone.standin.FakeChannel;
import twentyone.standin.FakeDiscord;
import twentyone.standin.Log;
import twentyone.standin.Seen;

/** Runs real JDA, the real Guice graph and real SQLite against the stand-in. */
abstract class BotTest {
    static final long HOST = 1;
    static final long GUEST = 2;
    static final long THIRD = 3;

    final FakeClock clock = new FakeClock();
    final FakeDiscord discord = new FakeDiscord(clock);
    final FakeChannel channel = discord.newChannel(FakeDiscord.SERVER);

    final MeterRegistry meters = new SimpleMeterRegistry();

    @AutoClose
    final Log log = new Log();

    @TempDir
    Path folder;

    Database database;
    Injector injector;

    /** A running duel: its latest board, who is to move, and who waits. */
    record Duel(Seen board, long mover, long waiter) {}

    @BeforeEach
    void start() throws InterruptedException {
        int logins = discord.logins();
        database = Database.open(location());
        injector = launch(Optional.empty());
        awaitLoginAfter(logins);
        if (discord.emojis.keySet().containsAll(Tiles.NAMES)) {
            awaitTiles(injector);
        }
    }

    static void awaitTiles(Injector bot) {
        Await.until("the tiles", bot.getInstance(Tiles.class)::isComplete);
    }

    InstantSource hostsClock() {
        return clock;
    }

    String location() {
        return Engine.SQLITE.create(folder);
    }

    /** Starts a bot on the database. It shares nothing else with one that is already running. */
    Injector launch(Optional<Shards> shards) throws InterruptedException {
        DiscordModule module =
                new DiscordModule(new DiscordApi(Optional.of(discord.url()), FakeDiscord.TOKEN), shards, meters);
        Injector bot = service(module);
        bot.getInstance(Bot.class).start().join();
        return bot;
    }

    /** The game service with a cache of its own, as another process would have. */
    Injector service(AbstractModule... more) {
        return Guice.createInjector(
                Modules.override(new ServiceModule(database, Defaults.BUILT_IN), Modules.combine(more))
                        .with(binder -> {
                            binder.bind(RandomGenerator.class).toInstance(new Random(1));
                            binder.bind(InstantSource.class).toInstance(hostsClock());
                            binder.bind(DiscordTime.class).toInstance(clock.asDiscordTime());
                        }));
    }

    @AfterEach
    void finish() {
        if (injector != null) {
            stop();
        }
        discord.close();
        assertThat(discord.violations()).isEmpty();
        Await.until(
                "the bot's threads to end",
                () -> Thread.getAllStackTraces().keySet().stream()
                        .noneMatch(thread -> thread.getName()
                                .matches("lane|report|pacer|deadlines|erasing|daily posts|.*MainWS.*")));
    }

    void stop() {
        injector.getInstance(Bot.class).close();
        try (Database stopped = database) {
            QueryPlans.check(stopped);
        }
    }

    void restart() throws InterruptedException {
        stop();
        start();
    }

    /** Lets whole days pass, on each of which the bot runs. */
    void passDays(int days) {
        for (int day = 0; day < days; day++) {
            clock.advance(Duration.ofDays(1));
            injector.getInstance(RunDays.class).noteToday();
        }
    }

    void awaitLoginAfter(int logins) {
        Await.until(
                "a login",
                () -> discord.logins() > logins
                        && injector.getInstance(Bot.class).isConnected());
    }

    /** Waits until everything that was sent has been dealt with. */
    void settle() {
        Await.until(
                "the bot to be idle", () -> injector.getInstance(Backlog.class).size() == 0);
    }

    /** Whether nothing is under way or waiting to be sent. */
    boolean isQuiet() {
        return injector.getInstance(Backlog.class).size() == 0
                && injector.getInstance(Pacer.class).isIdle();
    }

    /** Waits until the bot has dealt with so many interactions, whether or not its answers arrived. */
    void awaitReplies(int count) {
        Await.until(count + " replies", () -> meters.timer("twentyone.reply").count() == count);
    }

    /** Waits until a deadline that is due has been looked at twice. Each time, the cache is asked for its channel. */
    void awaitPolls() {
        SessionCache cache = injector.getInstance(SessionCache.class);
        long before = cache.stats().requestCount();
        Await.until(
                "two polls",
                () -> cache.stats().requestCount() >= before + 2
                        || injector.getInstance(DeadlineService.class).due().isEmpty());
        settle();
    }

    /** Lets time pass with the bot up and polling. Moving the clock alone looks like downtime. */
    void pass(int seconds) {
        settle();
        Uptime uptime = injector.getInstance(Uptime.class);
        synchronized (uptime) {
            for (int i = 0; i < seconds; i++) {
                clock.advance(Duration.ofSeconds(1));
                uptime.polled();
            }
        }
    }

    Duel duel() {
        return duelIn(channel);
    }

    Duel duelIn(FakeChannel place) {
        Seen board =
                place.click(GUEST, place.slash(HOST, "twentyone challenge", "member", GUEST, "seconds", 20), "Accept");
        long mover = mover(board);
        return new Duel(board, mover, HOST + GUEST - mover);
    }

    /** A duel in which 1 and 2 have been said, so that leaving it is a loss. */
    Duel duelUnderWay() {
        Duel duel = duel();
        channel.count(duel.mover(), "1");
        return new Duel(channel.count(duel.waiter(), "2"), duel.mover(), duel.waiter());
    }

    static long mover(Seen board) {
        Matcher turn = Pattern.compile("Your turn, <@(\\d+)>").matcher(board.text());
        assertThat(turn.find()).as(board.text()).isTrue();
        return Long.parseLong(turn.group(1));
    }

    static String wins(long member) {
        return "🏆 **<@" + member + "> wins";
    }

    static void assertRefused(Seen answer, String words) {
        assertThat(answer.text()).contains(words);
        assertThat(answer.isPrivate()).isTrue();
    }
}
