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
import net.dv8tion.jda.api.events.GatewayPingEvent;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.http.HttpRequestEvent;
import net.dv8tion.jda.api.hooks.EventListener;
import twentyone.discord.runtime.Uptime;

/**
 * Knows up to what time each shard's input has arrived. If a connection has gone silent, or this process has stalled, a
 * move that was sent in time may still be on its way.
 *
 * <p>The gateway delivers in order. So when it answers a request, all that it sent before that request has arrived.
 */
@Singleton
public final class SignsOfLife implements EventListener {
    /** A tap that was delayed this long would have been too late to answer. */
    private static final Duration TIMEOUT = Duration.ofSeconds(3);

    /** Stays within half of the gateway's rate limit. {@code DisplayNames} may use the other half. */
    private static final double QUESTIONS_A_SECOND = 0.9;

    private static final class Shard {
        volatile Instant caughtUp = Instant.EPOCH;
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

    /** A heartbeat's answer says when it was asked for. Any other event may have waited in a buffer during a stall. */
    @Override
    public void onEvent(GenericEvent event) {
        if (!(event instanceof HttpRequestEvent)) {
            Duration age = event instanceof GatewayPingEvent ping ? Duration.ofMillis(ping.getNewPing()) : TIMEOUT;
            catchUp(
                    shard(event.getJDA().getShardInfo().getShardId()),
                    clock.instant().minus(age));
        }
    }

    public Instant caughtUpTo(int shard) {
        return shard(shard).caughtUp;
    }

    /**
     * Sends the shard a request, to catch up to now. A shard with no server cannot be asked, but has its heartbeats.
     */
    public void ask(int id) {
        Shard shard = shard(id);
        Optional<Guild> server = gateway.anyServerOn(id);
        if (server.isEmpty() || shard.asking.get() || !shard.questions.tryAcquire()) {
            return;
        }
        shard.asking.set(true);
        Instant asked = clock.instant();
        var unused = Gateway.lookUp(
                        server.get(),
                        List.of(server.get().getJDA().getSelfUser().getIdLong()),
                        TIMEOUT)
                .whenComplete((self, silence) -> {
                    if (silence == null) {
                        catchUp(shard, asked);
                    } else {
                        uptime.shardIsSilent(id);
                    }
                    shard.asking.set(false);
                });
    }

    /** The time only goes back if the host's clock has. */
    private void catchUp(Shard shard, Instant time) {
        if (time.isAfter(shard.caughtUp) || shard.caughtUp.isAfter(clock.instant())) {
            shard.caughtUp = time;
        }
    }

    private Shard shard(int id) {
        return shards.computeIfAbsent(id, unused -> new Shard());
    }
}
