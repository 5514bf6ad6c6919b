package twentyone.discord;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.google.common.base.Throwables;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.BooleanSupplier;
import net.dv8tion.jda.api.events.session.ShutdownEvent;
import net.dv8tion.jda.api.requests.CloseCode;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.discord.connection.DiscordApi;
import twentyone.discord.connection.Gateway;
import twentyone.discord.delivery.Pacer;
import twentyone.discord.runtime.Backlog;
import twentyone.discord.runtime.Failures;
import twentyone.discord.runtime.Threads;
import twentyone.discord.runtime.Ticker;

/** Starts and stops the bot. */
@Singleton
public final class Bot implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Bot.class);

    private final Login login;
    private final Gateway gateway;
    private final InteractionListener interactions;
    private final DeadlinePoller poller;
    private final Housekeeping housekeeping;
    private final TileUploader tiles;
    private final Ticker ticker;
    private final Backlog backlog;
    private final Pacer pacer;
    private volatile boolean closed;

    @Inject
    Bot(
            Login login,
            Gateway gateway,
            InteractionListener interactions,
            DeadlinePoller poller,
            Housekeeping housekeeping,
            TileUploader tiles,
            Ticker ticker,
            Backlog backlog,
            Pacer pacer) {
        this.login = login;
        this.gateway = gateway;
        this.interactions = interactions;
        this.poller = poller;
        this.housekeeping = housekeeping;
        this.tiles = tiles;
        this.ticker = ticker;
        this.backlog = backlog;
        this.pacer = pacer;
    }

    /**
     * Returns once Discord has accepted the token, and retries for as long as Discord cannot be reached. The result
     * completes when the commands are registered.
     */
    public CompletableFuture<Void> start() throws InterruptedException {
        CompletableFuture<Void> registered = new CompletableFuture<>();
        try {
            login.connect();
            poller.start(ticker);
            housekeeping.start(ticker);
            tiles.start();
            Threads.named("commands")
                    .newThread(() -> registerCommands(registered))
                    .start();
            return registered;
        } catch (RuntimeException e) {
            // Stopping the bot while it starts makes the start fail, which is not an error.
            if (closed) {
                return completedFuture(null);
            }
            throw e;
        }
    }

    private void registerCommands(CompletableFuture<Void> registered) {
        try {
            login.registerCommands();
        } catch (RejectedExecutionException | CancellationException shutDown) {
            // JDA drops requests once its gateway has closed for good. The gateway knows why, and reports that.
            LOG.debug("The commands were not registered, because JDA has shut down");
        } catch (RuntimeException | InterruptedException e) {
            if (!closed) {
                registered.completeExceptionally(e);
            }
        }
        registered.complete(null);
    }

    /** Whether every shard of this process is connected. */
    public boolean isConnected() {
        return gateway.isConnected();
    }

    /** Blocks until Discord closes the connection permanently or {@code other} fails, and logs or throws the cause. */
    public void awaitFatalError(CompletableFuture<Void> other) {
        try {
            CompletableFuture.anyOf(gateway.shutdown(), other).join();
        } catch (CompletionException e) {
            Throwables.throwIfUnchecked(Failures.unwrap(e));
        }
        ShutdownEvent end = gateway.shutdown().join();
        CloseCode code = end.getCloseCode();
        if (code == CloseCode.AUTHENTICATION_FAILED) {
            throw DiscordApi.rejectedToken();
        }
        LOG.error(
                "Discord closed the connection permanently, with code {}: {}",
                end.getCode(),
                code == null ? "unknown" : code.getMeaning());
    }

    /** Stops taking input, sends the replies for stored moves, and disconnects, all within five seconds. */
    @Override
    public void close() {
        closed = true;
        interactions.close();
        poller.stop();
        housekeeping.stop();
        try {
            await(Duration.ofMillis(2700), () -> backlog.size() == 0 && pacer.isIdle());
            ticker.close();
            // What has just been sent must be noted as shown, or it is announced again after the restart.
            await(Duration.ofMillis(300), () -> backlog.size() == 0);
            gateway.close(Duration.ofMillis(500));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static void await(Duration timeout, BooleanSupplier done) throws InterruptedException {
        long start = System.nanoTime();
        while (!done.getAsBoolean() && System.nanoTime() - start < timeout.toNanos()) {
            Thread.sleep(10);
        }
    }
}
