package twentyone.discord.runtime;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.hash.Hashing;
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
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import twentyone.db.Database;
import twentyone.session.Place;

/**
 * Runs the work of each community in order, on a thread that is not the gateway's.
 *
 * <p>What is atomic depends on the database:
 *
 * <ul>
 *   <li>On SQLite a whole job is. The lane runs all the jobs that are waiting in one transaction, so that one wait for
 *       the disk serves them all. A job that throws is rolled back alone, and a commit that fails takes them all.
 *   <li>On PostgreSQL only a statement or a {@link Database#transaction} is. Each commits by itself, and stays if the
 *       job throws later.
 * </ul>
 *
 * <p>So a job cannot know that its writes will last. It leaves whatever shows them to {@link #afterCommit}.
 */
@Singleton
public final class Lanes implements AutoCloseable {
    /** Leaves half of Discord's three seconds for the work itself and the reply. */
    private static final Duration LONGEST_WAIT = Duration.ofMillis(1500);

    private static final int CAPACITY = 3000;

    /** Fewer than the pool's spare connections, so that a move never waits for a report's connection. */
    private static final int REPORT_THREADS = 2;

    private static final Executor BETWEEN_STEPS = CompletableFuture.delayedExecutor(10, MILLISECONDS, Runnable::run);

    /** The steps that wait for this thread's commit. It is only set while a lane runs its jobs. */
    private static final ThreadLocal<List<Runnable>> AFTER_COMMIT = new ThreadLocal<>();

    private record Job<T>(Supplier<T> work, long queuedNanos, CompletableFuture<T> result) {
        Job(Supplier<T> work) {
            this(work, System.nanoTime(), new CompletableFuture<>());
        }

        void joinQueue(BlockingQueue<Job<?>> queue) {
            if (!queue.offer(this)) {
                result.completeExceptionally(new RejectedExecutionException("The queue is full"));
            }
        }

        /** Leaves it to {@code completion} when the result is passed on. */
        void run(Database database, Executor completion) {
            try {
                if (System.nanoTime() - queuedNanos > LONGEST_WAIT.toNanos()) {
                    throw new RejectedExecutionException("The work waited too long");
                }
                T value = database.runInGroup(work);
                completion.execute(() -> result.complete(value));
            } catch (RuntimeException | Error e) {
                result.completeExceptionally(e);
            }
        }
    }

    private final Database database;
    private final Backlog backlog;
    private final FailureLog log;
    private final List<BlockingQueue<Job<?>>> lanes = new ArrayList<>();
    private final BlockingQueue<Job<?>> reports = new ArrayBlockingQueue<>(CAPACITY);
    private final List<Thread> threads = new ArrayList<>();

    @Inject
    Lanes(Database database, Backlog backlog, FailureLog log) {
        this.database = database;
        this.backlog = backlog;
        this.log = log;
        for (int i = 0; i < database.writers(); i++) {
            BlockingQueue<Job<?>> lane = new ArrayBlockingQueue<>(CAPACITY);
            lanes.add(lane);
            start("lane", lane, first -> runGroup(first, lane));
        }
        for (int i = 0; i < REPORT_THREADS; i++) {
            start("report", reports, report -> report.run(database, Runnable::run));
        }
    }

    /**
     * Completes once the work is committed. If the lane is full, or the work waits too long in it, the work is not
     * run: see {@link Failures#wasBusy}.
     */
    public <T> CompletableFuture<T> call(Place place, Supplier<T> work) {
        // Hashed, because the ids on one shard would not spread evenly over the lanes.
        int hash = Hashing.murmur3_32_fixed().hashLong(place.community()).asInt();
        Job<T> job = new Job<>(work);
        job.joinQueue(lanes.get(Math.floorMod(hash, lanes.size())));
        return job.result();
    }

    public CompletableFuture<Void> run(Place place, Runnable work) {
        return call(place, () -> {
            work.run();
            return null;
        });
    }

    /** For work that nobody waits for. If it fails, that is logged. */
    public void runInBackground(Place place, Runnable work) {
        backlog.track(run(place, work));
    }

    /** Repeats a short step until it returns true or fails. Other work gets its turn in between. */
    public CompletableFuture<Void> repeat(Place place, BooleanSupplier step) {
        return call(place, step::getAsBoolean)
                .thenComposeAsync(done -> done ? completedFuture(null) : repeat(place, step), BETWEEN_STEPS);
    }

    /**
     * From inside a job: runs that step on the lane once the job's writes are committed, and never if they are rolled
     * back. Steps run in the order in which they were given.
     */
    public void afterCommit(Runnable step) {
        List<Runnable> steps = AFTER_COMMIT.get();
        if (steps == null) {
            throw new IllegalStateException("Only a job on a lane can wait for its commit");
        }
        steps.add(step);
        database.onRollback(() -> steps.remove(step));
    }

    /** From inside a job: runs a slow query on another thread. It starts after the commit, so it sees the moves before it. */
    public <T> CompletableFuture<T> report(Supplier<T> query) {
        Job<T> job = new Job<>(query);
        afterCommit(() -> job.joinQueue(reports));
        return job.result();
    }

    @Override
    public void close() {
        threads.forEach(Thread::interrupt);
    }

    private void runGroup(Job<?> first, BlockingQueue<Job<?>> lane) {
        List<Job<?>> group = new ArrayList<>(List.of(first));
        lane.drainTo(group, database.jobsInAGroup() - 1);
        List<Runnable> steps = new ArrayList<>();
        AFTER_COMMIT.set(steps);
        try {
            database.runAsGroup(() -> group.forEach(job -> job.run(database, this::afterCommit)));
        } catch (RuntimeException | Error e) {
            steps.add(() -> group.forEach(job -> job.result().completeExceptionally(e)));
        } finally {
            AFTER_COMMIT.remove();
        }
        steps.forEach(step -> log.guard("A step after a commit failed", step));
    }

    private void start(String name, BlockingQueue<Job<?>> queue, Consumer<Job<?>> runner) {
        threads.add(Threads.start(name, () -> {
            while (true) {
                runner.accept(queue.take());
            }
        }));
    }
}
