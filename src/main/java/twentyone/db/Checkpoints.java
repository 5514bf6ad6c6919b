package twentyone.db;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Moves SQLite's log into the main file every few seconds, so that the file alone is whole soon after the last move.
 */
final class Checkpoints implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Checkpoints.class);
    private static final int PAUSE_SECONDS = 3;

    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(new ThreadFactoryBuilder()
                    .setNameFormat("checkpoint")
                    .setDaemon(true)
                    .build());
    private final Function<String, Long> pagesInLogAfter;
    private long lastPages;

    /** Takes a way to run a checkpoint of some mode. */
    Checkpoints(Function<String, Long> pagesInLogAfter) {
        this.pagesInLogAfter = pagesInLogAfter;
        var unused = thread.scheduleWithFixedDelay(this::catchUp, PAUSE_SECONDS, PAUSE_SECONDS, TimeUnit.SECONDS);
    }

    @Override
    public void close() {
        thread.shutdown();
        run("TRUNCATE");
    }

    /** Emptying the log holds up writers, so that waits until it has stopped growing. */
    private void catchUp() {
        long pages = run("PASSIVE");
        lastPages = pages > 0 && pages == lastPages ? run("TRUNCATE") : pages;
    }

    private long run(String mode) {
        try {
            return pagesInLogAfter.apply(mode);
        } catch (DatabaseException e) {
            LOG.debug("A checkpoint was skipped: {}", e.getMessage());
            return 0;
        }
    }
}
