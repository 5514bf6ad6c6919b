package twentyone.discord;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.collect.Comparators;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.channel.concrete.ThreadChannel;
import net.dv8tion.jda.api.entities.channel.middleman.GuildChannel;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.discord.connection.DiscordApi;
import twentyone.discord.connection.Gateway;
import twentyone.discord.connection.SignsOfLife;
import twentyone.discord.delivery.BotRoute;
import twentyone.discord.runtime.Ticker;
import twentyone.discord.runtime.Uptime;
import twentyone.service.Evidence;
import twentyone.service.Evidence.Channel;
import twentyone.session.Place;
import twentyone.session.Schedule;
import twentyone.session.Session;
import twentyone.setup.SetupException;

/** Gathers the {@link Evidence} that a forfeit needs. It asks Discord when a turn has run out, and otherwise once an hour. */
@Singleton
final class Witness {
    private static final Logger LOG = LoggerFactory.getLogger(Witness.class);
    private static final Duration AFTER_A_FAILURE = Duration.ofSeconds(2);

    private final Gateway gateway;
    private final SignsOfLife signs;
    private final DiscordApi api;
    private final BotRoute route;
    private final Uptime uptime;
    private final InstantSource clock;

    /** What Discord has just said of the channels that JDA does not have. */
    private final Cache<Place, CompletableFuture<Boolean>> shut = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofSeconds(10))
            .executor(Runnable::run)
            .build();

    private volatile boolean needsAnswer;

    /** When the latest request that succeeded was made. */
    private volatile Instant answered;

    private boolean isDown;

    @Inject
    Witness(Gateway gateway, SignsOfLife signs, DiscordApi api, BotRoute route, Uptime uptime, InstantSource clock) {
        this.gateway = gateway;
        this.signs = signs;
        this.api = api;
        this.route = route;
        this.uptime = uptime;
        this.clock = clock;
        answered = clock.instant();
    }

    void start(Ticker ticker) {
        ticker.every(Duration.ofMillis(200), "witness", () -> ticker.pause(askDiscord()));
    }

    /** Call it before the job that uses the result is queued, so that all the input that it vouches for is ahead in the lane. */
    Supplier<Evidence> about(Place place) {
        int shard = gateway.shardOf(place.server());
        Instant caughtUp = signs.caughtUpTo(shard);
        // It is only ahead if the host's clock has gone back.
        Instant answeredBefore = answered.isAfter(clock.instant()) ? Instant.EPOCH : answered;
        return () -> new Evidence(
                uptime.lastInterruption(shard, place.server()), uptime.lastOutage(shard, place.server()), session -> {
                    Instant deadline = Schedule.deadline(session);
                    if (caughtUp.isBefore(deadline)) {
                        signs.ask(shard);
                    }
                    if (answeredBefore.isBefore(deadline)) {
                        needsAnswer = true;
                    }
                    Channel channel = channelOf(session);
                    return caughtUp.isBefore(deadline) || answeredBefore.isBefore(deadline) ? Channel.UNKNOWN : channel;
                });
    }

    private Channel channelOf(Session session) {
        Place place = session.place();
        if (gateway.isOutside(place.server()) && !session.setup().withoutBot()) {
            return Channel.SHUT;
        }
        Optional<Guild> server = gateway.server(place.server());
        if (server.isEmpty()) {
            return gateway.isIn(place.server()) ? Channel.UNKNOWN : Channel.OPEN;
        }
        GuildChannel known = server.get().getGuildChannelById(place.channel());
        CompletableFuture<Boolean> isShut = known == null
                ? shut.get(place, route::isShut)
                : completedFuture(known instanceof ThreadChannel thread && thread.isLocked());
        return isShut.thenApply(yes -> yes ? Channel.SHUT : Channel.OPEN)
                .exceptionally(failure -> Channel.UNKNOWN)
                .getNow(Channel.UNKNOWN);
    }

    /**
     * The gateway can be up while members' taps fail. One request serves all turns that have run out before it. It does not go
     * through JDA, whose retries would hide a failure. Returns how long to wait before another.
     */
    private Duration askDiscord() {
        // A host that has slept learns Discord's time from the response.
        if (!needsAnswer
                && !isDown
                && Duration.between(answered, clock.instant()).abs().toHours() < 1) {
            return Duration.ZERO;
        }
        needsAnswer = false;
        Instant asked = clock.instant();
        try {
            api.botName();
            if (isDown) {
                uptime.discordWasDown();
                LOG.warn("Discord answers again, and the clocks go on");
            }
            isDown = false;
            answered = asked;
            return Duration.ZERO;
        } catch (SetupException e) {
            uptime.discordWasDown();
            if (!isDown) {
                LOG.warn("Nobody loses on time for now. {}", e.oneLine());
            }
            isDown = true;
            return Comparators.max(AFTER_A_FAILURE, e.retryAfter().orElse(Duration.ZERO));
        }
    }
}
