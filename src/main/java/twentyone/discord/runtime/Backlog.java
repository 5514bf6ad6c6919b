package twentyone.discord.runtime;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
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
            logFailure(result, failure);
        });
    }

    public int size() {
        return size.get();
    }

    /** For {@code whenComplete}, on work that is too long to wait for at shutdown. */
    public static void logFailure(@Nullable Object result, @Nullable Throwable wrapped) {
        if (wrapped == null) {
            return;
        }
        Throwable failure = Failures.unwrap(wrapped);
        if (failure instanceof DatabaseException || Failures.wasBusy(failure)) {
            LOG.debug("Background work was skipped: {}", failure.getMessage());
        } else {
            LOG.error("Background work failed", failure);
        }
    }
}
