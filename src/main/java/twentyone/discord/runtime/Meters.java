package twentyone.discord.runtime;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.interactions.Interaction;
import net.dv8tion.jda.api.interactions.components.ComponentInteraction;
import twentyone.db.DatabaseException;
import twentyone.service.SessionCache;
import twentyone.service.SessionStore;

/** The bot's metrics. Their names never change, and no id is ever a label. */
@Singleton
public final class Meters {
    /** The names are labels of a metric. */
    public enum Outcome {
        ACCEPTED,
        REFUSED,
        REPEAT,
        BUSY,
        UNAVAILABLE,
        ERROR
    }

    private final MeterRegistry registry;
    private final Timer replyTime;
    private final Counter failedReplies;

    @Inject
    Meters(MeterRegistry registry, SessionStore sessions, SessionCache cache, Backlog backlog) {
        this.registry = registry;
        replyTime = Timer.builder("twentyone.reply")
                .description("From receiving an interaction until its answer is dealt with")
                .serviceLevelObjectives(IntStream.of(50, 100, 250, 500, 1000, 2000, 3000)
                        .mapToObj(Duration::ofMillis)
                        .toArray(Duration[]::new))
                .register(registry);
        failedReplies = registry.counter("twentyone.reply.failures");
        Gauge.builder("twentyone.games.live", sessions, Meters::liveGames)
                .strongReference(true)
                .register(registry);

        Gauge.builder("twentyone.queue.depth", backlog, Backlog::size).register(registry);
        FunctionCounter.builder(
                        "twentyone.cache.hits", cache, source -> source.stats().hitCount())
                .register(registry);
        FunctionCounter.builder(
                        "twentyone.cache.misses",
                        cache,
                        source -> source.stats().missCount())
                .register(registry);
    }

    public void count(Interaction interaction, Outcome outcome) {
        String kind = interaction instanceof ComponentInteraction ? "button" : "command";
        registry.counter(
                        "twentyone.interactions",
                        "kind",
                        kind,
                        "outcome",
                        outcome.name().toLowerCase(Locale.ROOT))
                .increment();
    }

    public void replied(long receivedNanos) {
        replyTime.record(System.nanoTime() - receivedNanos, TimeUnit.NANOSECONDS);
    }

    public void replyFailed() {
        failedReplies.increment();
    }

    private static double liveGames(SessionStore sessions) {
        try {
            return sessions.liveGames();
        } catch (DatabaseException e) {
            return Double.NaN;
        }
    }
}
