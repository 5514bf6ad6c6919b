package twentyone.discord;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import net.dv8tion.jda.internal.interactions.InteractionImpl;

/** Takes each interaction off the gateway's thread, and sees to it that it is answered once. */
@Singleton
final class Router {
    private static final int BUSY_BACKLOG = 2000;
    /** Beyond this, even "busy" would come too late to be shown. */
    private static final int HOPELESS_BACKLOG = 10_000;

    private final Routes routes;
    private final Lanes lanes;
    private final Responder responder;
    private final Replies replies;
    private final Backlog backlog;
    private final Uptime uptime;
    private final Meters meters;
    /** The store knows the requests about games. This spares the others a second answer too. */
    private final Cache<Long, Boolean> recent = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofSeconds(5))
            .executor(Runnable::run)
            .build();

    private volatile boolean closed;

    @Inject
    Router(
            Routes routes,
            Lanes lanes,
            Responder responder,
            Replies replies,
            Backlog backlog,
            Uptime uptime,
            Meters meters) {
        this.routes = routes;
        this.lanes = lanes;
        this.responder = responder;
        this.replies = replies;
        this.backlog = backlog;
        this.uptime = uptime;
        this.meters = meters;
    }

    /** From now on input is ignored, not refused: in a deploy, the new process is answering it. */
    void close() {
        closed = true;
    }

    void receive(Input input) {
        // The answer does not go through JDA, which would otherwise hold the event for ten seconds, waiting for one.
        ((InteractionImpl) input.event().getInteraction()).releaseHook(true);
        if (closed || recent.asMap().putIfAbsent(input.event().getIdLong(), true) != null) {
            return;
        }
        if (backlog.size() >= HOPELESS_BACKLOG) {
            uptime.overloaded();
            meters.count(input, Responder.Outcome.BUSY);
            return;
        }

        // Not read through the input below, which would keep JDA's large event alive until the reply is done.
        long received = input.receivedNanos();
        backlog.track(dispatch(input)
                .exceptionally(failure -> responder.apologize(input, Failures.unwrap(failure)))
                .thenCompose(answer -> {
                    meters.count(input, answer.outcome());
                    return replies.send(input, answer.replies());
                })
                .thenRun(() -> meters.replied(received)));
    }

    private CompletableFuture<Responder.Answer> dispatch(Input input) {
        if (backlog.size() >= BUSY_BACKLOG) {
            return CompletableFuture.failedFuture(new RejectedExecutionException());
        }
        return routes.isReport(input)
                ? lanes.aside(() -> responder.answer(input))
                : lanes.call(input.place(), () -> responder.answer(input));
    }
}
