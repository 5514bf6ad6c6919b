package twentyone.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twentyone.standin.Await;
import twentyone.standin.BotProcess;
import twentyone.standin.FakeChannel;
import twentyone.standin.FakeDiscord;
import twentyone.standin.Seen;

/** What only a real process can show: signals, exit codes and logs. */
class ProcessTest {
    @AutoClose
    final FakeDiscord discord = new FakeDiscord();

    @TempDir
    Path home;

    private BotProcess launch() throws IOException {
        int logins = discord.logins();
        BotProcess bot = new BotProcess(discord, home, Map.of(), "bot");
        Await.until("a login", () -> discord.logins() > logins && bot.output().contains("The database is"));
        return bot;
    }

    private static int next(Seen board) {
        return Integer.parseInt(board.labels().get(0));
    }

    /** Taps until the game is nearly over or the bot stops answering. */
    private static void keepTapping(FakeChannel channel, Seen board, AtomicInteger moves) {
        if (!board.isPrivate() && next(board) < 17) {
            var unused = channel.sendClick(1, board, board.labels().get(0))
                    .thenAcceptAsync(
                            answer -> {
                                moves.incrementAndGet();
                                keepTapping(channel, answer, moves);
                            },
                            Runnable::run);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void twoHundredMovingGamesOutliveTheProcess(boolean killed) throws IOException {
        List<FakeChannel> channels = Stream.generate(() -> discord.newChannel(FakeDiscord.SERVER))
                .limit(200)
                .toList();
        try (BotProcess bot = launch()) {
            List<Seen> boards = channels.stream()
                    .map(channel -> channel.slash(1, "twentyone start"))
                    .toList();
            discord.delay("callback", Duration.ofMillis(50));
            AtomicInteger moves = new AtomicInteger();
            IntStream.range(0, 200).forEach(i -> keepTapping(channels.get(i), boards.get(i), moves));
            Await.until("games to move", () -> moves.get() > 100);
            boolean signalled =
                    killed ? bot.handle().destroyForcibly() : bot.handle().destroy();
            assertThat(signalled).isTrue();
            assertThat(bot.awaitExit()).isEqualTo(killed ? 137 : 143);
        }
        discord.heal();
        try (BotProcess bot = launch()) {
            for (FakeChannel channel : channels) {
                int seen = next(channel.messages().get(0));
                // A kill may fall between storing a move and showing it.
                assertThat(next(channel.slash(1, "twentyone board"))).isIn(seen, killed ? seen + 4 : seen);
            }
            assertThat(bot.output()).doesNotContain("ERROR");
        }
    }

    @Test
    void waitsForDiscordAndExitsWhenItsTokenIsReset() throws IOException {
        discord.fail("gateway/bot", 1, 503, 0);
        try (BotProcess bot = launch()) {
            discord.closeGateway(4004, false);
            assertThat(bot.awaitExit()).isEqualTo(2);
            assertThat(bot.output())
                    .containsSubsequence("cannot be reached", "oauth2/authorize", "rejected the token")
                    .doesNotContain(FakeDiscord.TOKEN, "\tat ");
        }
    }

    @Test
    void aRejectedTokenIsTwoLines() throws IOException {
        try (BotProcess bot = new BotProcess(discord, home, Map.of("DISCORD_TOKEN", "wrong"), "bot")) {
            assertThat(bot.awaitExit()).isEqualTo(2);
            assertThat(bot.output()).hasLineCount(2).contains("rejected the token");
        }
    }
}
