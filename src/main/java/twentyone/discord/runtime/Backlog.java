package twentyone.discord.runtime;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;

/** Counts the work in progress, in order to limit it under load and to wait for it at shutdown. */
@Singleton
public final class Backlog {
    private final AtomicInteger size = new AtomicInteger();
    private final FailureLog log;

    @Inject
    Backlog(FailureLog log) {
        this.log = log;
    }

    /** Counts the work until it completes, and logs it if it fails. */
    public void track(CompletableFuture<?> work) {
        size.incrementAndGet();
        var unused = work.whenComplete((result, failure) -> {
            if (failure != null) {
                log.background("Background work failed", failure);
            }
            size.decrementAndGet();
        });
    }

    public int size() {
        return size.get();
    }
}
