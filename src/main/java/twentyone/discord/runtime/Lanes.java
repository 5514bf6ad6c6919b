package twentyone.discord.runtime;

import com.google.common.hash.Hashing;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import twentyone.db.Database;
import twentyone.session.Place;

/** Runs the work of each community in order, on a thread that is not the gateway's. Each job has one connection. */
@Singleton
public final class Lanes {
    /** Leaves half of Discord's three seconds for the work itself and the reply. */
    private static final Duration LONGEST_WAIT = Duration.ofMillis(1500);

    private static final int CAPACITY = 2000;

    /** Fewer than the pool's spare connections, so that a move never waits for a report's connection. */
    private static final int REPORT_THREADS = 2;

    private final List<ExecutorService> lanes;
    private final ExecutorService reports = bounded(REPORT_THREADS, "report");

    private final Database database;

    @Inject
    public Lanes(Database database) {
        this.database = database;
        lanes = IntStream.range(0, database.writers())
                .mapToObj(lane -> bounded(1, "lane" + lane))
                .toList();
    }

    /** If the lane is full, or the work waits too long in it, the work is not run. See {@link #wasBusy}. */
    public <T> CompletableFuture<T> call(Place place, Supplier<T> work) {
        // Hashed, because the ids on one shard would not spread evenly over the lanes.
        return submit(
                lanes.get(Math.floorMod(
                        Hashing.murmur3_32_fixed().hashLong(place.community()).asInt(), lanes.size())),
                () -> database.onOneConnection(work));
    }

    /** Like {@link #call}, for work that only reads and needs no order. */
    public <T> CompletableFuture<T> runReport(Supplier<T> work) {
        return submit(reports, work);
    }

    private static ExecutorService bounded(int threads, String name) {
        return new ThreadPoolExecutor(
                threads, threads, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(CAPACITY), Threads.named(name));
    }

    private static <T> CompletableFuture<T> submit(Executor executor, Supplier<T> work) {
        // The wall clock may drift or jump, and this one does not.
        long received = System.nanoTime();
        try {
            return CompletableFuture.supplyAsync(
                    () -> {
                        if (System.nanoTime() - received > LONGEST_WAIT.toNanos()) {
                            throw new RejectedExecutionException("The work waited too long");
                        }
                        return work.get();
                    },
                    executor);
        } catch (RejectedExecutionException e) {
            return CompletableFuture.failedFuture(e);
        }
    }

    public CompletableFuture<Void> run(Place place, Runnable work) {
        return call(place, () -> {
            work.run();
            return null;
        });
    }

    public static boolean wasBusy(Throwable failure) {
        return Failures.unwrap(failure) instanceof RejectedExecutionException;
    }
}
