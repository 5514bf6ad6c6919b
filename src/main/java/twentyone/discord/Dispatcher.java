package twentyone.discord;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Function;
import java.util.function.Supplier;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import twentyone.discord.command.Handler;
import twentyone.discord.command.Input;
import twentyone.discord.delivery.ReplySender;
import twentyone.discord.runtime.Backlog;
import twentyone.discord.runtime.Failures;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.runtime.Meters;
import twentyone.discord.runtime.Uptime;

/** Takes each interaction off the gateway's thread, and sees to it that it is answered once. */
@Singleton
public final class Dispatcher {
    private static final int BUSY_BACKLOG = 2000;

    /** Beyond this, even "busy" would come too late to be shown. */
    private static final int HOPELESS_BACKLOG = 10_000;

    private final Lanes lanes;
    private final HandlerRunner runner;
    private final ReplySender sender;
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
    Dispatcher(Lanes lanes, HandlerRunner runner, ReplySender sender, Backlog backlog, Uptime uptime, Meters meters) {
        this.lanes = lanes;
        this.runner = runner;
        this.sender = sender;
        this.backlog = backlog;
        this.uptime = uptime;
        this.meters = meters;
    }

    /** From now on input is ignored, not refused: in a deploy, the new process is answering it. */
    public void close() {
        closed = true;
    }

    void dispatch(IReplyCallback event, Handler handler) {
        // The wall clock may drift or jump, and this one does not.
        long received = System.nanoTime();
        if (closed || recent.asMap().putIfAbsent(event.getIdLong(), true) != null) {
            return;
        }
        if (backlog.size() >= HOPELESS_BACKLOG) {
            uptime.overloaded();
            meters.count(event, Meters.Outcome.BUSY);
            return;
        }
        Input input = new Input(event);
        backlog.track(run(input, handler)
                .exceptionally(failure -> runner.apologize(input, handler, Failures.unwrap(failure)))
                .thenCompose(answer -> {
                    meters.count(event, answer.outcome());
                    return answer.replies().isEmpty()
                            ? completedFuture(null)
                            : sender.send(event, input.place(), received, answer.replies());
                })
                .thenRun(() -> meters.replied(received)));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // the inner future is joined by thenCompose
    private CompletableFuture<HandlerRunner.Answer> run(Input input, Handler handler) {
        if (backlog.size() >= BUSY_BACKLOG) {
            return failedFuture(new RejectedExecutionException());
        }
        Supplier<CompletableFuture<HandlerRunner.Answer>> work = () -> runner.run(input, handler);
        return (handler.isReport() ? lanes.runReport(work) : lanes.call(input.place(), work))
                .thenCompose(Function.identity());
    }
}
