package twentyone.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.google.common.collect.Iterables;
import com.google.common.net.InetAddresses;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twentyone.db.Database;
import twentyone.db.Engine;
import twentyone.standin.Await;
import twentyone.standin.BotProcess;
import twentyone.standin.FakeChannel;
import twentyone.standin.FakeDiscord;
import twentyone.standin.NeedsPosix;
import twentyone.standin.Seen;

/** What only a real process can show: signals, exit codes and logs. */
@Timeout(value = 10, unit = TimeUnit.MINUTES)
class ProcessTest {
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    @AutoClose
    final FakeDiscord discord = new FakeDiscord();

    @TempDir
    Path home;

    private final List<BotProcess> started = new CopyOnWriteArrayList<>();

    /** This also runs after a test has failed or timed out. */
    @AfterEach
    void endProcesses() {
        started.forEach(BotProcess::close);
    }

    private BotProcess run(Map<String, String> variables, String... arguments) throws IOException {
        BotProcess process = new BotProcess(discord, home, variables, arguments);
        started.add(process);
        return process;
    }

    /** Starts the bot with no arguments, as a panel does, and waits until it is ready. */
    private BotProcess launch(Map<String, String> variables) throws IOException {
        BotProcess bot = run(variables);
        bot.awaitOutput("The database is");
        bot.awaitOutput("is connected");
        bot.awaitOutput("User install");
        return bot;
    }

    /** On a busy machine the bot may rightly answer "busy", or be too late to answer. A player would then ask again. */
    private static Seen untilAnswered(BotProcess bot, FakeChannel channel, String command) {
        while (true) {
            int before = channel.messages().size();
            var unused = channel.sendSlash(1, command);
            bot.await("an answer to " + command, () -> channel.messages().size() > before);
            Seen answer = Iterables.getLast(channel.messages());
            if (!answer.text().contains("try again")) {
                return answer;
            }
        }
    }

    private static int next(Seen board) {
        return Integer.parseInt(board.labels().get(0));
    }

    /** Taps until the game is nearly over or the bot stops answering. After "busy", it taps the same board again. */
    private static void keepTapping(FakeChannel channel, Seen board, AtomicInteger moves) {
        if (next(board) < 17) {
            var unused = channel.sendClick(1, board, board.labels().get(0))
                    .thenAcceptAsync(
                            answer -> {
                                if (!answer.isPrivate()) {
                                    moves.incrementAndGet();
                                    keepTapping(channel, answer, moves);
                                } else if (answer.text().contains("try again")) {
                                    keepTapping(channel, board, moves);
                                }
                            },
                            Runnable::run);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void twoHundredMovingGamesOutliveTheProcess(boolean killed) throws IOException {
        assumeFalse(!killed && OS.WINDOWS.isCurrentOs(), "Windows has no SIGTERM");
        List<FakeChannel> channels = Stream.generate(() -> discord.newChannel(FakeDiscord.SERVER))
                .limit(200)
                .toList();
        try (BotProcess bot = launch(Map.of())) {
            List<Seen> boards = channels.stream()
                    .map(channel -> untilAnswered(bot, channel, "twentyone start"))
                    .toList();
            discord.delay("callback", Duration.ofMillis(50));
            AtomicInteger moves = new AtomicInteger();
            IntStream.range(0, 200).forEach(i -> keepTapping(channels.get(i), boards.get(i), moves));
            bot.await("games to move", () -> moves.get() > 100);
            boolean signalled =
                    killed ? bot.handle().destroyForcibly() : bot.handle().destroy();
            assertThat(signalled).isTrue();
            assertThat(bot.awaitExit()).isEqualTo(OS.WINDOWS.isCurrentOs() ? 1 : killed ? 137 : 143);
        }
        discord.heal();
        try (BotProcess bot = launch(Map.of())) {
            for (FakeChannel channel : channels) {
                int seen = next(Iterables.getLast(channel.messages().stream()
                        .filter(message -> !message.buttons().isEmpty())
                        .toList()));
                // A kill may fall between storing a move and showing it.
                assertThat(next(untilAnswered(bot, channel, "twentyone board"))).isIn(seen, killed ? seen + 4 : seen);
            }
            assertThat(bot.output()).doesNotContain("ERROR");
        }
    }

    @Test
    void waitsForDiscordAndExitsWhenItsTokenIsReset() throws IOException {
        discord.fail("gateway/bot", 1, 503, 0);
        try (BotProcess bot = launch(Map.of())) {
            discord.closeGateway(4004, false);
            assertThat(bot.awaitExit()).isEqualTo(2);
            assertThat(bot.output())
                    .containsSubsequence(
                            "cannot be reached", "WARN  That has worked", "oauth2/authorize", "rejected the token")
                    .doesNotContain(FakeDiscord.TOKEN, "\tat ");
        }
    }

    @Test
    void aRejectedTokenIsTwoLinesAndANewDatabaseIsNamedOnce() throws IOException {
        try (BotProcess first =
                run(Map.of("DISCORD_TOKEN", "wrong", "TWENTYONE_DATABASE", "data/twentyone.db"), "bot")) {
            first.awaitExit();
            assertThat(first.output()).contains("is starting", home.resolve("data/twentyone.db") + " is new");
        }
        try (BotProcess bot = run(Map.of("DISCORD_TOKEN", "wrong", "TWENTYONE_LOG_LEVEL", "warn"), "bot")) {
            assertThat(bot.awaitExit()).isEqualTo(2);
            assertThat(bot.output()).hasLineCount(2).contains("rejected the token");
        }
    }

    @Test
    void servesItsStatusAndKeepsItsDatabaseToItself() throws IOException {
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        FakeChannel channel = discord.newChannel(FakeDiscord.SERVER);
        try (BotProcess bot = launch(Map.of("TWENTYONE_HTTP_PORT", "" + port));
                BotProcess second = run(Map.of(), "bot")) {
            bot.await("readiness", () -> get(port, "/readyz").statusCode() == 200);
            untilAnswered(bot, channel, "twentyone start");
            untilAnswered(bot, channel, "twentyone start");
            assertThat(get(port, "/metrics").body())
                    .contains(
                            "twentyone_interactions_total{kind=\"command\",outcome=\"accepted\"} 1.0",
                            "twentyone_interactions_total{kind=\"command\",outcome=\"refused\"} 1.0",
                            "twentyone_reply_seconds_bucket",
                            "twentyone_games_live 1.0",
                            "twentyone_queue_depth",
                            "twentyone_servers 1.0",
                            "twentyone_build_info{version=\"(unpackaged)\"} 1",
                            "twentyone_cache_hits_total",
                            "twentyone_cache_misses_total",
                            "jvm_memory_used_bytes");
            assertThat(second.awaitExit()).isEqualTo(2);
            assertThat(second.output()).contains("in use by another twentyone");

            try (BotProcess doctor = run(Map.of("TWENTYONE_HTTP_PORT", "" + port), "doctor");
                    BotProcess restore = run(Map.of(), "restore", "data/twentyone.db")) {
                assertThat(doctor.awaitExit()).as(doctor.output()).isZero();
                assertThat(doctor.output()).contains("a running twentyone listens on " + port);
                assertThat(restore.awaitExit()).isEqualTo(2);
                assertThat(restore.output()).contains("in use by another twentyone");
            }

            Engine.whileLocked(
                    home.resolve("data/twentyone.db").toString(),
                    () -> bot.await(
                            "the lock to show",
                            () -> get(port, "/readyz").statusCode() == 503
                                    && get(port, "/readyz").body().contains("locked")));
            bot.await("readiness", () -> get(port, "/readyz").statusCode() == 200);

            discord.stopGateway();
            bot.await("the lost shard to show", () -> get(port, "/readyz").statusCode() == 503);
            assertThat(get(port, "/healthz").statusCode()).as(bot.output()).isEqualTo(200);
        }
    }

    /** Runs the bot, and fills the heap on a thread that swallows the error, as a library might. */
    public static final class Leak {
        private static final List<Object> HELD = new ArrayList<>();

        private Leak() {}

        public static void main(String[] args) throws InterruptedException {
            new Thread(() -> {
                        Await.until("the signal", () -> Files.exists(Path.of("leak")));
                        while (true) {
                            try {
                                HELD.add(new byte[10_000]);
                            } catch (OutOfMemoryError swallowed) {
                                LockSupport.parkNanos(1_000_000);
                            }
                        }
                    })
                    .start();
            Main.main(args);
        }
    }

    @Test
    void runningOutOfMemoryExitsWithThreeWithoutAnyJavaOption() throws IOException {
        BotProcess bot = new BotProcess(
                discord, home, Map.of("JAVA_TOOL_OPTIONS", "-Xmx96m"), BotProcess.java(Leak.class, "bot"));
        started.add(bot);
        bot.awaitOutput("is connected");
        Files.createFile(home.resolve("leak"));
        assertThat(bot.awaitExit()).isEqualTo(3);
        assertThat(bot.output()).contains("out of memory");
    }

    @Test
    @NeedsPosix
    void aBotWhoseDatabaseIsDeletedSavesItAndExits() throws IOException {
        try (BotProcess bot = launch(Map.of())) {
            Files.delete(home.resolve("data/twentyone.db"));
            assertThat(bot.awaitExit()).isEqualTo(2);
            assertThat(bot.output())
                    .contains("deleted or replaced", " restore " + home.resolve("data/twentyone.db.rescued"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"backup", "restore"})
    @NeedsPosix
    void aBackupOrRestoreThatIsStoppedLeavesNoTemporaryFile(String command) throws IOException {
        Path data = home.resolve("data");
        try (Database database = Database.open(data.resolve("twentyone.db").toString())) {
            database.execute(
                    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000000) INSERT INTO requests SELECT i, i FROM n");
        }
        BooleanSupplier hasTemporaryFile =
                () -> Arrays.stream(data.toFile().list()).anyMatch(name -> name.startsWith("partial"));
        try (BotProcess process =
                run(Map.of(), command, command.equals("backup") ? "data/copy.db" : "data/twentyone.db")) {
            process.await("its temporary file", hasTemporaryFile);
            process.handle().destroy();
            assertThat(process.awaitExit()).isEqualTo(143);
        }
        assertThat(hasTemporaryFile.getAsBoolean()).isFalse();
    }

    @Test
    void aDatabaseServerThatIsDownIsWaitedFor() throws IOException {
        try (ServerSocket hangsUp = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                BotProcess bot = run(
                        Map.of(
                                "TWENTYONE_DATABASE",
                                "postgres://bot:secret@127.0.0.1:" + hangsUp.getLocalPort() + "/db"),
                        "bot")) {
            hangsUp.accept().close();
            bot.awaitOutput("Trying again in 1 s");
            hangsUp.accept().close();
            bot.awaitOutput("Trying again in 2 s");
            assertThat(bot.output()).doesNotContain("secret", "\tat ");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"java.io.tmpdir", "org.sqlite.tmpdir"})
    void sqliteLoadsFromTheDataFolderWhereTheTempFolderWillNotDo(String property) throws IOException {
        try (BotProcess bot = launch(
                Map.of("JAVA_TOOL_OPTIONS", "-D" + property + "=" + Files.createFile(home.resolve("no-folder"))))) {
            assertThat(bot.output()).doesNotContain("ERROR");
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aDeadAddressOfTheApisHostIsPassedOver() throws IOException {
        int port = URI.create(discord.url()).getPort();
        Path hosts = Files.writeString(home.resolve("hosts"), "127.0.0.2 api.test\n127.0.0.1 api.test\n");
        // A listener whose queue is full lets further connections hang.
        try (ServerSocket dead = new ServerSocket(port, 1, InetAddresses.forString("127.0.0.2"));
                Socket first = new Socket(dead.getInetAddress(), port);
                Socket second = new Socket(first.getInetAddress(), port);
                BotProcess doctor = run(
                        Map.of(
                                "JAVA_TOOL_OPTIONS",
                                "-Djdk.net.hosts.file=" + hosts,
                                "DISCORD_API_URL",
                                "http://api.test:" + second.getPort() + "/api/v10/"),
                        "doctor")) {
            assertThat(doctor.awaitExit()).as(doctor.output()).isZero();
        }
    }

    private static HttpResponse<String> get(int port, String path) {
        return HTTP.sendAsync(
                        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
                                .build(),
                        HttpResponse.BodyHandlers.ofString())
                .join();
    }

    /** Runs the bot with a standard error that never takes anything. */
    public static final class Unread {
        private Unread() {}

        public static void main(String[] args) throws InterruptedException {
            System.setErr(new PrintStream(new OutputStream() {
                @Override
                public void write(int letter) {
                    new Semaphore(0).acquireUninterruptibly();
                }
            }));
            Leak.main(args);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aFatalErrorEndsTheProcessThoughNobodyReadsIt(int exitCode) throws IOException {
        assumeFalse(exitCode == 2 && OS.WINDOWS.isCurrentOs(), "Windows cannot delete a file that is open");
        BotProcess bot = new BotProcess(
                discord, home, Map.of("JAVA_TOOL_OPTIONS", "-Xmx96m"), BotProcess.java(Unread.class, "bot"));
        started.add(bot);
        bot.awaitOutput("is connected");
        if (exitCode == 2) {
            Files.delete(home.resolve("data/twentyone.db"));
        } else {
            Files.createFile(home.resolve("leak"));
        }
        assertThat(bot.awaitExit()).isEqualTo(exitCode);
    }
}
