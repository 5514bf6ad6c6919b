package twentyone.discord.runtime;

import static java.util.concurrent.CompletableFuture.failedFuture;

import com.google.common.hash.Hashing;
import com.google.common.util.concurrent.Uninterruptibles;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import twentyone.db.Database;
import twentyone.session.Place;

/**
 * Runs the work of each community in order, on a thread that is not the gateway's.
 *
 * <p>A lane takes all the jobs that are waiting, and commits them together. So a lone job waits for nothing, and under
 * load one wait for the disk serves many. A job's future only completes after that commit, and fails if the commit
 * does.
 */
@Singleton
public final class Lanes {
    /** Leaves half of Discord's three seconds for the work itself and the reply. */
    private static final Duration LONGEST_WAIT = Duration.ofMillis(1500);

    private static final int CAPACITY = 3000;
    private static final int LARGEST_GROUP = 64;

    /** Fewer than the pool's spare connections, so that a move never waits for a report's connection. */
    private static final int REPORT_THREADS = 2;

    private static final Executor BETWEEN_STEPS =
            CompletableFuture.delayedExecutor(10, TimeUnit.MILLISECONDS, Runnable::run);

    private record Job<T>(Supplier<T> work, long queuedNanos, CompletableFuture<T> result) {
        Job(Supplier<T> work) {
            this(work, System.nanoTime(), new CompletableFuture<>());
        }

        void run(Database database) {
            try {
                if (System.nanoTime() - queuedNanos > LONGEST_WAIT.toNanos()) {
                    throw new RejectedExecutionException("The work waited too long");
                }
                T value = database.runInGroup(work);
                var unused = database.committed().thenRun(() -> result.complete(value));
            } catch (RuntimeException e) {
                result.completeExceptionally(e);
            }
        }
    }

    private final Database database;
    private final Backlog backlog;
    private final List<BlockingQueue<Job<?>>> lanes;
    private final BlockingQueue<Job<?>> reports;

    @Inject
    public Lanes(Database database, Backlog backlog) {
        this.database = database;
        this.backlog = backlog;
        ThreadFactory laneThreads = Threads.named("lane");
        lanes = Stream.generate(() -> start(laneThreads, 1, this::runGroup))
                .limit(database.writers())
                .toList();
        reports = start(Threads.named("report"), REPORT_THREADS, (first, queue) -> first.run(database));
    }

    /** If the lane is full, or the work waits too long in it, the work is not run. See {@link Failures#wasBusy}. */
    public <T> CompletableFuture<T> call(Place place, Supplier<T> work) {
        // Hashed, because the ids on one shard would not spread evenly over the lanes.
        int hash = Hashing.murmur3_32_fixed().hashLong(place.community()).asInt();
        return submit(lanes.get(Math.floorMod(hash, lanes.size())), work);
    }

    public CompletableFuture<Void> run(Place place, Runnable work) {
        return call(place, () -> {
            work.run();
            return null;
        });
    }

    /**
     * Repeats a short step until it returns true. Other work gets its turn in between. It stops at the first failure.
     */
    public CompletableFuture<Void> repeat(Place place, BooleanSupplier step) {
        CompletableFuture<Void> finished = new CompletableFuture<>();
        repeat(place, step, finished);
        return finished;
    }

    /** Like {@link #call}, for work that only reads and needs no order. */
    public <T> CompletableFuture<T> runReport(Supplier<T> work) {
        return submit(reports, work);
    }

    /** From inside a job: completes once the job is committed. */
    public CompletableFuture<Void> committed() {
        return database.committed();
    }

    /**
     * From inside a job: runs that step once the job is committed. Anything that shows a change must go through here.
     */
    public void afterCommit(Runnable step) {
        backlog.track(committed().thenRun(step));
    }

    private void repeat(Place place, BooleanSupplier step, CompletableFuture<Void> finished) {
        var unused = call(place, step::getAsBoolean)
                .whenCompleteAsync(
                        (done, failure) -> {
                            if (failure != null) {
                                finished.completeExceptionally(failure);
                            } else if (done) {
                                finished.complete(null);
                            } else {
                                repeat(place, step, finished);
                            }
                        },
                        BETWEEN_STEPS);
    }

    private void runGroup(Job<?> first, BlockingQueue<Job<?>> queue) {
        List<Job<?>> group = new ArrayList<>(List.of(first));
        queue.drainTo(group, LARGEST_GROUP - 1);
        try {
            database.runAsGroup(() -> group.forEach(job -> job.run(database)));
        } catch (RuntimeException | Error e) {
            group.forEach(job -> job.result().completeExceptionally(e));
        }
    }

    private static BlockingQueue<Job<?>> start(
            ThreadFactory factory, int threads, BiConsumer<Job<?>, BlockingQueue<Job<?>>> runner) {
        BlockingQueue<Job<?>> queue = new ArrayBlockingQueue<>(CAPACITY);
        for (int i = 0; i < threads; i++) {
            factory.newThread(() -> {
                        while (true) {
                            runner.accept(Uninterruptibles.takeUninterruptibly(queue), queue);
                        }
                    })
                    .start();
        }
        return queue;
    }

    private static <T> CompletableFuture<T> submit(BlockingQueue<Job<?>> queue, Supplier<T> work) {
        Job<T> job = new Job<>(work);
        return queue.offer(job) ? job.result() : failedFuture(new RejectedExecutionException("The queue is full"));
    }
}
