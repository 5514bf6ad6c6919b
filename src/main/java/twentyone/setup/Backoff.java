package twentyone.setup;

import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Retries a step of the start-up with exponential backoff, so that the bot may start before what it depends on. */
public final class Backoff {
    private static final Logger LOG = LoggerFactory.getLogger(Backoff.class);
    private static final long LONGEST_WAIT_SECONDS = 30;

    private Backoff() {}

    /** Repeats the step for as long as it throws a transient {@link SetupException}. */
    public static <T> T retry(Supplier<T> step) throws InterruptedException {
        for (long backoff = 1; ; backoff = Math.min(2 * backoff, LONGEST_WAIT_SECONDS)) {
            try {
                T result = step.get();
                if (backoff > 1) {
                    LOG.warn("That has worked now, and the bot goes on");
                }
                return result;
            } catch (SetupException e) {
                long seconds =
                        Math.max(backoff, e.retryAfter().orElseThrow(() -> e).toSeconds());
                LOG.warn("{} Trying again in {} s.", e.oneLine(), seconds);
                TimeUnit.SECONDS.sleep(seconds);
            }
        }
    }
}
