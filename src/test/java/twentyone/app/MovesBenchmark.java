package twentyone.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import twentyone.db.Engine;
import twentyone.standin.Await;
import twentyone.standin.BotProcess;
import twentyone.standin.FakeChannel;
import twentyone.standin.FakeDiscord;
import twentyone.standin.Seen;

/** Plays whole games against the launcher's bot, on the stand-in. See docs/performance.md. */
class MovesBenchmark {
    private static final int CHANNELS = Integer.getInteger("channels", 300);
    private static final long PAUSE_MILLIS = Long.getLong("pause", 0);
    private static final int SERVERS = 250;
    private static final Duration LATENCY = Duration.ofMillis(50);
    private static final Duration WARM_UP = Duration.ofSeconds(Long.getLong("warmup", 20));
    private static final Duration WINDOW = Duration.ofSeconds(10);

    private final Queue<Long> replyNanos = new ConcurrentLinkedQueue<>();
    private final AtomicInteger failures = new AtomicInteger();
    private volatile boolean playing = true;

    @Test
    @Timeout(value = 30, unit = TimeUnit.MINUTES)
    void moves(@TempDir Path home) throws Exception {
        String launcher = Path.of("twentyone").toAbsolutePath().toString();
        assertThat(new ProcessBuilder(launcher, "--version").start().waitFor())
                .as("building")
                .isZero();
        try (FakeDiscord discord = new FakeDiscord()) {
            List<FakeChannel> channels = LongStream.range(0, CHANNELS)
                    .mapToObj(i -> discord.newChannel((1 + i % SERVERS) << 22))
                    .toList();
            discord.delay("callback", LATENCY);
            long launched = System.nanoTime();
            try (BotProcess bot = new BotProcess(
                    discord,
                    home,
                    Map.of("TWENTYONE_DATABASE", Engine.chosen().create(home)),
                    List.of(launcher, "bot"))) {
                Await.until(
                        "the bot",
                        () -> discord.logins() > 0 && !discord.commands().isEmpty());
                double ready = (System.nanoTime() - launched) / 1e9;
                channels.forEach(channel -> move(channel, null));
                Thread.sleep(WARM_UP.toMillis());
                replyNanos.clear();
                failures.set(0);
                Duration cpuBefore = bot.handle().info().totalCpuDuration().orElseThrow();
                Thread.sleep(WINDOW.toMillis());
                long[] times =
                        replyNanos.stream().mapToLong(Long::longValue).sorted().toArray();
                Duration cpu =
                        bot.handle().info().totalCpuDuration().orElseThrow().minus(cpuBefore);
                playing = false;
                System.out.printf(
                        "Moves a second: %d%nReply, 99th percentile: %.0f ms%nCPU for a move: %.2f ms%nMemory: %d MB%nReady after: %.1f s%nRefused, late or missing: %d%n",
                        times.length / WINDOW.toSeconds(),
                        times[times.length * 99 / 100] / 1e6,
                        cpu.toNanos() / 1e6 / times.length,
                        megabytes(bot),
                        ready,
                        failures.get());
            }
        }
    }

    /** Taps the first count button, or starts a game, and goes on once that is answered. */
    private void move(FakeChannel channel, @Nullable Seen board) {
        long sent = System.nanoTime();
        boolean running = board != null && board.buttons().containsKey("Resign");
        CompletableFuture<Seen> pending =
                running ? channel.sendClick(1, board, board.labels().get(0)) : channel.sendSlash(1, "twentyone start");
        var unused = pending.orTimeout(3, TimeUnit.SECONDS).whenComplete((answer, failure) -> {
            boolean moved = failure == null && !answer.isPrivate();
            if (moved) {
                replyNanos.add(System.nanoTime() - sent);
            } else {
                failures.incrementAndGet();
            }
            if (playing) {
                Seen latest = moved
                        ? answer
                        : channel.messages().stream()
                                .filter(message -> !message.isPrivate())
                                .reduce(null, (older, newer) -> newer);
                CompletableFuture.delayedExecutor(PAUSE_MILLIS, TimeUnit.MILLISECONDS, Runnable::run)
                        .execute(() -> move(channel, latest));
            }
        });
    }

    private static long megabytes(BotProcess bot) throws IOException {
        Process ps =
                new ProcessBuilder("ps", "-o", "rss=", "-p", "" + bot.handle().pid()).start();
        return Long.parseLong(new String(ps.getInputStream().readAllBytes(), UTF_8).strip()) / 1024;
    }
}
