package twentyone.discord;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.google.common.base.Throwables;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import net.dv8tion.jda.api.events.session.ShutdownEvent;
import net.dv8tion.jda.api.requests.CloseCode;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.db.DatabaseException;
import twentyone.discord.connection.DiscordApi;
import twentyone.discord.connection.Gateway;
import twentyone.discord.daily.DailyPoster;
import twentyone.discord.delivery.Pacer;
import twentyone.discord.runtime.Backlog;
import twentyone.discord.runtime.Failures;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.runtime.Threads;
import twentyone.discord.runtime.Ticker;
import twentyone.discord.runtime.Uptime;
import twentyone.service.RunDays;

/** Starts and stops the bot. */
@Singleton
public final class Bot implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Bot.class);

    private final Login login;
    private final Gateway gateway;
    private final Admission admission;
    private final List<Consumer<Ticker>> routines;
    private final Ticker ticker;
    private final Lanes lanes;
    private final Backlog backlog;
    private final Pacer pacer;
    private final Uptime uptime;

    /** It never succeeds. */
    private final CompletableFuture<Void> registrationFailure = new CompletableFuture<>();

    @Inject
    Bot(
            Login login,
            Gateway gateway,
            Admission admission,
            DeadlinePoller poller,
            Housekeeping housekeeping,
            GuildListener guilds,
            DailyPoster poster,
            TileUploader tiles,
            RunDays days,
            WriteCheck writes,
            Uptime uptime,
            Ticker ticker,
            Lanes lanes,
            Backlog backlog,
            Pacer pacer) {
        this.login = login;
        this.gateway = gateway;
        this.admission = admission;
        this.routines = List.of(
                poller::start,
                housekeeping::start,
                guilds::start,
                poster::start,
                tiles::start,
                writes::start,
                timer -> timer.every(Duration.ofSeconds(1), "days", days::noteToday));
        this.ticker = ticker;
        this.lanes = lanes;
        this.backlog = backlog;
        this.pacer = pacer;
        this.uptime = uptime;
    }

    /**
     * Returns once Discord has accepted the token, and retries for as long as Discord cannot be reached. The result
     * completes when the commands are registered.
     */
    public CompletableFuture<Void> start() throws InterruptedException {
        try {
            login.connect();
            routines.forEach(routine -> routine.accept(ticker));
            return CompletableFuture.runAsync(this::registerCommands, task -> Threads.start("commands", task::run));
        } catch (RuntimeException e) {
            // Stopping the bot while it starts makes the start fail, which is not an error.
            if (ticker.isClosed()) {
                return completedFuture(null);
            }
            throw e;
        }
    }

    private void registerCommands() {
        try {
            login.registerCommands(ticker);
        } catch (RejectedExecutionException | CancellationException shutDown) {
            // JDA drops requests once its gateway has closed for good. The gateway knows why, and reports that.
            LOG.debug("The commands were not registered, because JDA has shut down");
        } catch (RuntimeException | InterruptedException e) {
            if (!ticker.isClosed()) {
                registrationFailure.completeExceptionally(e);
            }
        }
    }

    /** Whether every shard of this process is connected. */
    public boolean isConnected() {
        return gateway.isConnected();
    }

    /** Why no move can be stored just now, if none can. */
    public Optional<String> whyNotStoring() {
        return uptime.databaseFailure().map(DatabaseException::getMessage);
    }

    /** Blocks until Discord closes the connection permanently, refuses the commands, or {@code other} fails, and logs or throws the cause. */
    public void awaitFatalError(CompletableFuture<Void> other) {
        try {
            CompletableFuture.anyOf(gateway.shutdown(), registrationFailure, other)
                    .join();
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
        ticker.close();
        admission.close();
        try {
            await(Duration.ofMillis(2700), () -> backlog.size() == 0 && pacer.isIdle());
            pacer.close();
            // What has just been sent must be noted as shown, or it is announced again after the restart.
            await(Duration.ofMillis(300), () -> backlog.size() == 0);
            gateway.close(Duration.ofMillis(500));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            lanes.close();
        }
    }

    private static void await(Duration timeout, BooleanSupplier done) throws InterruptedException {
        long start = System.nanoTime();
        while (!done.getAsBoolean() && System.nanoTime() - start < timeout.toNanos()) {
            Thread.sleep(10);
        }
    }
}
