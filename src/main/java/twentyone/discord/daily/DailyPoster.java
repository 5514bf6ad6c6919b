package twentyone.discord.daily;

import static java.util.Map.entry;
import static java.util.concurrent.CompletableFuture.completedFuture;

import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.entities.Guild;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.discord.connection.DisplayNames;
import twentyone.discord.connection.Gateway;
import twentyone.discord.delivery.BotRoute;
import twentyone.discord.delivery.Pacer;
import twentyone.discord.runtime.Backlog;
import twentyone.discord.runtime.FailureLog;
import twentyone.discord.runtime.Failures;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.runtime.Ticker;
import twentyone.discord.view.GroupView;
import twentyone.discord.view.Names;
import twentyone.puzzle.DailyPosts;
import twentyone.puzzle.Shares;
import twentyone.session.DiscordTime;
import twentyone.session.Place;
import twentyone.settings.Settings;
import twentyone.text.Text;

/** Sends each server's daily post. The day is stored first, so a crash may cost a post, but nothing can double one. */
public record DailyPoster(
        DailyPosts posts,
        Shares shares,
        Settings settings,
        DisplayNames names,
        BotRoute route,
        Pacer pacer,
        Gateway gateway,
        Lanes lanes,
        Backlog backlog,
        FailureLog log,
        DiscordTime time) {
    private static final Logger LOG = LoggerFactory.getLogger(DailyPoster.class);

    /** Soon enough that Discord still knows the nonce, and drops the retry of a post that did arrive. */
    private static final Executor BEFORE_A_RETRY =
            CompletableFuture.delayedExecutor(5, TimeUnit.SECONDS, Runnable::run);

    private static final int ATTEMPTS = 10;

    @Inject
    public DailyPoster {}

    public void start(Ticker ticker) {
        // It waits for each batch, so that the other posts stay unclaimed while Discord fails.
        ticker.every(
                Duration.ofMillis(500),
                "daily posts",
                () -> time.known().map(this::sendSome).ifPresent(ticker::waitFor));
    }

    /** From inside a lane's job. */
    public void turnOff(Place place, String why) {
        if (posts.turnOffIn(place)) {
            lanes.afterCommit(() -> LOG.warn("The daily post of server {} is turned off: {}", place.server(), why));
        }
    }

    /** Draws the post of that day, and sends it. */
    public CompletableFuture<Void> send(Place place, Guild server, LocalDate today, long nonce) {
        return lanes.call(
                        place,
                        () -> entry(
                                shares.results(place.server(), today.minusDays(1), today), settings.of(place.server())))
                .thenCompose(stored -> names.forDailyPost(server, GroupView.named(stored.getKey()))
                        .thenCompose(found -> route.postDaily(
                                place,
                                GroupView.post(
                                        today,
                                        stored.getKey(),
                                        new Names(found),
                                        Text.of(stored.getValue()
                                                .languageOr(server.getLocale().getLocale()))),
                                nonce)));
    }

    /** Sends about a second's worth of the posts that are due. */
    private CompletableFuture<Void> sendSome(Instant now) {
        CompletableFuture<Void> batch = CompletableFuture.allOf(posts.due(now).stream()
                .filter(post -> gateway.hears(post.place().server()))
                .limit(pacer.requestsASecond())
                .map(post -> claimAndSend(post, now))
                .toArray(CompletableFuture<?>[]::new));
        backlog.track(batch);
        return batch;
    }

    private CompletableFuture<Void> claimAndSend(DailyPosts.Post post, Instant now) {
        Place place = post.place();
        LocalDate today = LocalDate.ofInstant(now, ZoneOffset.UTC);
        Optional<Guild> server = gateway.server(place.server());
        if (server.isEmpty()) {
            return lanes.run(place, () -> turnOff(place, "it has removed the bot"));
        }
        return lanes.call(place, () -> posts.claim(place, today) && !post.isPausedAt(now))
                .thenCompose(claimed -> claimed
                        ? keepSending(
                                place, server.get(), today, UUID.randomUUID().getMostSignificantBits(), 1)
                        : completedFuture(null));
    }

    private CompletableFuture<Void> keepSending(Place place, Guild server, LocalDate today, long nonce, int attempt) {
        return send(place, server, today, nonce).exceptionallyCompose(failure -> {
            if (BotRoute.isPermanent(failure)) {
                return lanes.run(
                        place, () -> turnOff(place, "its channel is gone, or the bot may no longer post there"));
            }
            if (attempt == ATTEMPTS || !Failures.isTransient(failure)) {
                log.warn("A daily post could not be sent in server " + place.server(), failure);
                return completedFuture(null);
            }
            return CompletableFuture.runAsync(() -> {}, BEFORE_A_RETRY)
                    .thenCompose(now -> keepSending(place, server, today, nonce, attempt + 1));
        });
    }
}
