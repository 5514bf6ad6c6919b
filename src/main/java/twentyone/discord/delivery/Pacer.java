package twentyone.discord.delivery;

import static java.util.concurrent.CompletableFuture.failedFuture;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import twentyone.discord.connection.Shards;
import twentyone.discord.runtime.Ticker;

/**
 * Keeps the bot below Discord's limit of 50 requests a second, and lets new messages go before edits. Answers to
 * interactions do not count towards that limit, and do not wait here.
 *
 * <p>Concurrency: any thread may add to the two thread-safe queues, and only the ticker takes from them. Waiting is a
 * future and holds no thread, so an outage cannot use up the threads that answer players.
 */
@Singleton
public final class Pacer {
    private static final double REQUESTS_A_SECOND = 45;
    private static final int CAPACITY = 1000;

    private final Queue<CompletableFuture<Void>> posts = new LinkedBlockingQueue<>(CAPACITY);
    private final Queue<CompletableFuture<Void>> others = new LinkedBlockingQueue<>(CAPACITY);

    private final double share;

    /** The limit is for the whole bot, so each process takes as large a share of it as it has of the shards. */
    @Inject
    Pacer(Ticker ticker, Optional<Shards> shards) {
        share = REQUESTS_A_SECOND
                * shards.map(ours -> (double) ours.count() / ours.total()).orElse(1.0);
        ticker.every(Duration.ofMillis(Math.round(1000 / share)), this::releaseNext);
    }

    public boolean canPostPromptly() {
        return posts.size() < share;
    }

    public boolean isIdle() {
        return posts.isEmpty() && others.isEmpty();
    }

    /** Completes when the request may be sent, or fails at once if too many are waiting. */
    CompletableFuture<Void> acquire(boolean isPost) {
        CompletableFuture<Void> permit = new CompletableFuture<>();
        return (isPost ? posts : others).offer(permit)
                ? permit
                : failedFuture(new RejectedExecutionException("Too many messages are waiting"));
    }

    private void releaseNext() {
        CompletableFuture<Void> next = posts.isEmpty() ? others.poll() : posts.poll();
        if (next != null) {
            next.complete(null);
        }
    }
}
