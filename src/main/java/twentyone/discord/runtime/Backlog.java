package twentyone.discord.runtime;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.db.DatabaseException;

/** Counts the work in progress, in order to limit it under load and to wait for it at shutdown. */
@Singleton
public final class Backlog {
    private static final Logger LOG = LoggerFactory.getLogger(Backlog.class);

    private final AtomicInteger size = new AtomicInteger();

    @Inject
    Backlog() {}

    /** Counts the work until it completes, and logs it if it fails. */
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
        if (failure instanceof DatabaseException || Failures.wasBusy(failure)) {
            LOG.debug("Background work was skipped: {}", failure.getMessage());
        } else {
            LOG.error("Background work failed", failure);
        }
    }
}
