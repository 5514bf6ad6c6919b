package twentyone.discord.delivery;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.failedFuture;

import com.google.common.collect.Maps;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import twentyone.discord.connection.Shards;
import twentyone.discord.runtime.Ticker;

/**
 * Keeps the bot below Discord's limit of 50 requests a second, and lets the most urgent go first. Answers to
 * interactions do not count towards that limit, and do not wait here.
 *
 * <p>Concurrency: any thread may add to the thread-safe queues, and only its own ticker takes from them. Waiting is a
 * future and holds no thread, so an outage cannot use up the threads that answer players.
 */
@Singleton
public final class Pacer {
    /** In the order in which they go. */
    enum Kind {
        BOARD,
        EDIT,
        DAILY_POST
    }

    private static final double REQUESTS_A_SECOND = 45;
    private static final int CAPACITY = 1000;

    private final Map<Kind, Queue<CompletableFuture<Void>>> queues =
            Maps.toMap(List.of(Kind.values()), kind -> new LinkedBlockingQueue<>(CAPACITY));

    private final double share;
    private final Ticker ticker;

    /** The limit is for the whole bot, so each process takes as large a share of it as it has of the shards. */
    @Inject
    Pacer(Ticker ticker, Optional<Shards> shards) {
        share = REQUESTS_A_SECOND
                * shards.map(ours -> (double) ours.count() / ours.total()).orElse(1.0);
        this.ticker = ticker;
        ticker.every(Duration.ofMillis(Math.round(1000 / share)), "pacer", this::releaseNext);
    }

    public void close() {
        ticker.close();
    }

    public boolean canPostPromptly() {
        return queue(Kind.BOARD).size() < share;
    }

    public int requestsASecond() {
        return (int) Math.ceil(share);
    }

    public boolean isIdle() {
        return queues.values().stream().allMatch(Queue::isEmpty);
    }

    /** Completes when the request may be sent, or fails at once if too many are waiting. */
    CompletableFuture<Void> acquire(Kind kind) {
        CompletableFuture<Void> permit = new CompletableFuture<>();
        return queue(kind).offer(permit)
                ? permit
                : failedFuture(new RejectedExecutionException("Too many messages are waiting"));
    }

    private void releaseNext() {
        queues.values().stream()
                .filter(queue -> !queue.isEmpty())
                .findFirst()
                .ifPresent(queue -> queue.remove().complete(null));
    }

    private Queue<CompletableFuture<Void>> queue(Kind kind) {
        return requireNonNull(queues.get(kind));
    }
}
