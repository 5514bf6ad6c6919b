package twentyone.discord.delivery;

import static java.util.concurrent.CompletableFuture.failedFuture;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import twentyone.discord.runtime.Ticker;

/** Keeps requests below Discord's 50 a second for a bot, new messages first. Answers are exempt, and skip it. */
@Singleton
public final class Pacer {
    private static final Duration PAUSE = Duration.ofMillis(22);
    private static final int A_SECONDS_WORTH = 45;
    private static final int CAPACITY = 1000;

    private final Queue<CompletableFuture<Void>> posts = new LinkedBlockingQueue<>(CAPACITY);
    private final Queue<CompletableFuture<Void>> others = new LinkedBlockingQueue<>(CAPACITY);

    @Inject
    Pacer(Ticker ticker) {
        ticker.every(PAUSE, this::letOneGo);
    }

    public boolean canPostPromptly() {
        return posts.size() < A_SECONDS_WORTH;
    }

    public boolean isIdle() {
        return posts.isEmpty() && others.isEmpty();
    }

    /** Completes when the request may be sent, or fails at once if too many are waiting. */
    CompletableFuture<Void> turn(boolean isPost) {
        CompletableFuture<Void> turn = new CompletableFuture<>();
        return (isPost ? posts : others).offer(turn)
                ? turn
                : failedFuture(new RejectedExecutionException("Too many messages are waiting"));
    }

    private void letOneGo() {
        CompletableFuture<Void> next = posts.isEmpty() ? others.poll() : posts.poll();
        if (next != null) {
            next.complete(null);
        }
    }
}
