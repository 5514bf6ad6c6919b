package twentyone.db;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Moves SQLite's write-ahead log into the main file every few seconds, so that a copy of that file alone is complete.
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

    /** The function runs a checkpoint in the given mode, and returns the number of pages in the log. */
    Checkpoints(Function<String, Long> pagesInLogAfter) {
        this.pagesInLogAfter = pagesInLogAfter;
        var unused = thread.scheduleWithFixedDelay(this::catchUp, PAUSE_SECONDS, PAUSE_SECONDS, TimeUnit.SECONDS);
    }

    @Override
    public void close() {
        thread.shutdown();
        run("TRUNCATE");
    }

    /** Truncating the log blocks writers, so it is only done once the log has stopped growing. */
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
