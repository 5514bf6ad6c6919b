package twentyone.discord.runtime;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import jakarta.inject.Inject;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** Runs repeating tasks. Each has a thread of its own, so it may block without delaying any other. */
public final class Ticker implements AutoCloseable {
    private final FailureLog log;
    private final CompletableFuture<Void> closed = new CompletableFuture<>();

    @Inject
    Ticker(FailureLog log) {
        this.log = log;
    }

    /** Runs the task now, and again each time that it has ended and the pause is over, whatever it throws. */
    public void every(Duration pause, String name, Runnable task) {
        Threads.start(name, () -> {
            while (!isClosed()) {
                log.guard("The task \"" + name + "\" failed", task);
                pause(pause);
            }
        });
    }

    /** For a task: blocks for that long, or until the ticker is closed. */
    public void pause(Duration length) {
        waitFor(new CompletableFuture<>().completeOnTimeout(length, length.toMillis(), MILLISECONDS));
    }

    /** For a task: blocks until that work has ended or the ticker is closed, and throws if the work fails. */
    public void waitFor(CompletableFuture<?> work) {
        CompletableFuture.anyOf(work, closed).join();
    }

    public boolean isClosed() {
        return closed.isDone();
    }

    @Override
    public void close() {
        closed.complete(null);
    }
}
