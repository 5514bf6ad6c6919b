package twentyone.discord.runtime;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.db.DatabaseException;

/** Counts the work that is under way, to bound it under load and to finish it at shutdown. */
@Singleton
public final class Backlog {
    private static final Logger LOG = LoggerFactory.getLogger(Backlog.class);

    private final AtomicInteger size = new AtomicInteger();

    @Inject
    Backlog() {}

    /** Also the end of every chain of futures, so that no failure goes unlogged. */
    public void track(CompletableFuture<?> work) {
        size.incrementAndGet();
        var unused = work.whenComplete((result, failure) -> {
            size.decrementAndGet();
            if (failure != null) {
                log(Failures.unwrap(failure));
            }
        });
    }

    public int size() {
        return size.get();
    }

    private static void log(Throwable failure) {
        if (failure instanceof DatabaseException || Lanes.wasBusy(failure)) {
            LOG.debug("Upkeep was skipped: {}", failure.getMessage());
        } else {
            LOG.error("Upkeep failed", failure);
        }
    }
}
