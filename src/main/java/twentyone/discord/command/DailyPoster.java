package twentyone.discord.command;

import static java.util.concurrent.CompletableFuture.completedFuture;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.requests.ErrorResponse;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.discord.connection.Gateway;
import twentyone.discord.delivery.BotRoute;
import twentyone.discord.delivery.Pacer;
import twentyone.discord.runtime.FailureLog;
import twentyone.discord.runtime.Failures;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.view.GroupView;
import twentyone.discord.view.Names;
import twentyone.puzzle.DailyPosts;
import twentyone.puzzle.GroupResults;
import twentyone.puzzle.Shares;
import twentyone.session.Place;
import twentyone.settings.Settings;
import twentyone.text.Text;

/** Sends each server's daily post. The day is stored first, so a crash may cost a post, but nothing can double one. */
@Singleton
public final class DailyPoster {
    private static final Logger LOG = LoggerFactory.getLogger(DailyPoster.class);

    /** Soon enough that Discord still knows the nonce, and drops the retry of a post that did arrive. */
    private static final Executor BEFORE_A_RETRY =
            CompletableFuture.delayedExecutor(5, TimeUnit.SECONDS, Runnable::run);

    private static final int ATTEMPTS = 10;

    private final DailyPosts posts;
    private final Shares shares;
    private final Settings settings;
    private final DisplayNames names;
    private final BotRoute route;
    private final Pacer pacer;
    private final Gateway gateway;
    private final Lanes lanes;
    private final FailureLog log;

    @Inject
    DailyPoster(
            DailyPosts posts,
            Shares shares,
            Settings settings,
            DisplayNames names,
            BotRoute route,
            Pacer pacer,
            Gateway gateway,
            Lanes lanes,
            FailureLog log) {
        this.posts = posts;
        this.shares = shares;
        this.settings = settings;
        this.names = names;
        this.route = route;
        this.pacer = pacer;
        this.gateway = gateway;
        this.lanes = lanes;
        this.log = log;
    }

    /**
     * Sends about a second's worth of the posts that are due. Call it from outside a lane, and again once it has completed, so
     * that the other posts stay unclaimed while Discord fails.
     */
    @SuppressWarnings("FutureReturnValueIgnored") // the nested future is joined by thenCompose
    public CompletableFuture<Void> sendSome(Instant now) {
        return CompletableFuture.allOf(posts.due(now).stream()
                .filter(post -> isKnown(post.place().server()))
                .limit(pacer.requestsASecond())
                .map(post ->
                        lanes.call(post.place(), () -> claimAndSend(post, now)).thenCompose(Function.identity()))
                .toArray(CompletableFuture<?>[]::new));
    }

    /** From inside a lane's job. */
    public void turnOff(Place place, String why) {
        if (posts.turnOffIn(place)) {
            lanes.afterCommit(() -> LOG.warn("The daily post of server {} is turned off: {}", place.server(), why));
        }
    }

    /** From inside a lane's job: sends today's post once that job is committed. */
    CompletableFuture<Void> send(Place place, Guild server, LocalDate today, long nonce) {
        GroupResults yesterday = shares.results(place.server(), today.minusDays(1), today);
        Text text = Text.of(
                settings.of(place.server()).languageOr(server.getLocale().getLocale()));
        return lanes.committed()
                .thenCompose(done -> names.forDailyPost(server, GroupView.named(yesterday)))
                .thenCompose(found ->
                        route.postDaily(place, GroupView.post(today, yesterday, new Names(found), text), nonce));
    }

    /** A server of another process, or one that has an outage, keeps its turn. */
    private boolean isKnown(long server) {
        return gateway.serves(server) && (gateway.server(server).isPresent() || gateway.isOutside(server));
    }

    private CompletableFuture<Void> claimAndSend(DailyPosts.Post post, Instant now) {
        Place place = post.place();
        LocalDate today = LocalDate.ofInstant(now, ZoneOffset.UTC);
        if (gateway.isOutside(place.server())) {
            turnOff(place, "it has removed the bot");
        }

        return gateway.server(place.server())
                .filter(server -> posts.claim(place, today) && !post.isPausedAt(now))
                .map(server ->
                        keepSending(place, server, today, UUID.randomUUID().getMostSignificantBits(), 1))
                .orElse(completedFuture(null));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // the nested future is joined by thenCompose
    private CompletableFuture<Void> keepSending(Place place, Guild server, LocalDate today, long nonce, int attempt) {
        return send(place, server, today, nonce).exceptionallyCompose(failure -> {
            if (BotRoute.isPermanent(failure)) {
                return lanes.run(
                        place, () -> turnOff(place, "its channel is gone, or the bot may no longer post there"));
            }
            if (attempt == ATTEMPTS || Failures.reason(failure) != ErrorResponse.SERVER_ERROR) {
                log.warn("A daily post could not be sent in server " + place.server(), failure);
                return completedFuture(null);
            }
            return CompletableFuture.runAsync(() -> {}, BEFORE_A_RETRY)
                    .thenCompose(now -> lanes.call(place, () -> keepSending(place, server, today, nonce, attempt + 1)))
                    .thenCompose(Function.identity());
        });
    }
}
