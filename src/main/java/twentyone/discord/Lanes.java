package twentyone.discord;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import twentyone.session.Place;

/** Runs the work of each community in order, off the gateway's thread. */
@Singleton
final class Lanes {
    private static final int CAPACITY = 2000;

    private final ExecutorService lane = new ThreadPoolExecutor(
            1, 1, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(CAPACITY), Threads.named("lane"));

    @Inject
    Lanes() {}

    /** The result fails with {@link RejectedExecutionException} if the lane is full. */
    CompletableFuture<Void> run(Place place, Runnable work) {
        try {
            return CompletableFuture.runAsync(work, lane);
        } catch (RejectedExecutionException e) {
            return CompletableFuture.failedFuture(e);
        }
    }
}
