package twentyone.discord.connection;

import com.google.common.util.concurrent.RateLimiter;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.http.HttpRequestEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import twentyone.discord.runtime.Uptime;

/**
 * Knows when each shard was last heard from. On one that has gone silent, a move may have been made and not arrived.
 */
@Singleton
public final class SignsOfLife extends ListenerAdapter {
    /** A tap that was delayed this long would have been too late to answer. */
    private static final Duration TIMEOUT = Duration.ofSeconds(3);

    /** Stays within half of the gateway's rate limit. {@code DisplayNames} may use the other half. */
    private static final double QUESTIONS_A_SECOND = 0.9;

    private static final class Shard {
        volatile Instant heard = Instant.EPOCH;
        final AtomicBoolean asking = new AtomicBoolean();
        final RateLimiter questions = RateLimiter.create(QUESTIONS_A_SECOND);
    }

    private final Gateway gateway;
    private final Uptime uptime;
    private final InstantSource clock;
    private final Map<Integer, Shard> shards = new ConcurrentHashMap<>();

    @Inject
    SignsOfLife(Gateway gateway, Uptime uptime, InstantSource clock) {
        this.gateway = gateway;
        this.uptime = uptime;
        this.clock = clock;
    }

    @Override
    public void onGenericEvent(GenericEvent event) {
        if (!(event instanceof HttpRequestEvent)) {
            shard(event.getJDA().getShardInfo().getShardId()).heard = clock.instant();
        }
    }

    /** If it has not been heard from, this sends it a request, so that a later call may return true. */
    public boolean heardSince(int id, Instant time) {
        Shard shard = shard(id);
        if (!shard.heard.isBefore(time)) {
            return true;
        }
        Optional<Guild> server = gateway.anyServerOn(id);
        if (server.isPresent() && !shard.asking.get() && shard.questions.tryAcquire()) {
            ask(id, server.get());
        }
        return server.isEmpty();
    }

    private void ask(int id, Guild server) {
        Shard shard = shard(id);
        shard.asking.set(true);
        var unused = Members.lookUp(
                        server, List.of(server.getJDA().getSelfUser().getIdLong()), TIMEOUT)
                .whenComplete((self, silence) -> {
                    if (silence == null) {
                        shard.heard = clock.instant();
                    } else {
                        uptime.shardChanged(id);
                    }
                    shard.asking.set(false);
                });
    }

    private Shard shard(int id) {
        return shards.computeIfAbsent(id, unused -> new Shard());
    }
}
