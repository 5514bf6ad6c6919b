package twentyone.discord.runtime;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs the bot's repeating tasks. */
@Singleton
public final class Ticker {
    private static final Logger LOG = LoggerFactory.getLogger(Ticker.class);

    /** Two threads, so that a poll that waits for the database does not delay the pacer. */
    private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(2, Threads.named("ticker"));

    @Inject
    Ticker() {}

    public void every(Duration pause, Runnable task) {
        var unused = threads.scheduleWithFixedDelay(
                () -> {
                    try {
                        task.run();
                    } catch (RuntimeException bug) {
                        // An uncaught exception would silently cancel all later runs of the task.
                        LOG.error("A repeating task failed", bug);
                    }
                },
                pause.toMillis(),
                pause.toMillis(),
                TimeUnit.MILLISECONDS);
    }

    public void close() {
        threads.shutdownNow();
    }
}
