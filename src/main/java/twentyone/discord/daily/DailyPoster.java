package twentyone.discord.daily;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.google.common.base.Stopwatch;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.channel.middleman.GuildChannel;
import net.dv8tion.jda.api.requests.ErrorResponse;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.discord.connection.DisplayNames;
import twentyone.discord.connection.Gateway;
import twentyone.discord.delivery.ChannelRoutes;
import twentyone.discord.delivery.Pacer;
import twentyone.discord.runtime.Backlog;
import twentyone.discord.runtime.FailureLog;
import twentyone.discord.runtime.Failures;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.runtime.Ticker;
import twentyone.discord.view.DailyPostView;
import twentyone.discord.view.Names;
import twentyone.discord.view.Tiles;
import twentyone.puzzle.Bulletin;
import twentyone.puzzle.DailyPosts;
import twentyone.puzzle.PostFailure;
import twentyone.puzzle.Shares;
import twentyone.records.Records;
import twentyone.session.DiscordTime;
import twentyone.session.Place;
import twentyone.settings.Settings;
import twentyone.text.Text;

/** Sends each server's daily post. The day is stored first, so a crash may cost a post, but nothing can double one. */
public record DailyPoster(
        DailyPosts posts,
        Shares shares,
        Records records,
        Settings settings,
        DisplayNames names,
        Tiles tiles,
        ChannelRoutes routes,
        Pacer pacer,
        Gateway gateway,
        Lanes lanes,
        Backlog backlog,
        FailureLog log,
        DiscordTime time) {
    private static final Logger LOG = LoggerFactory.getLogger(DailyPoster.class);
    private static final Executor BEFORE_A_RETRY =
            CompletableFuture.delayedExecutor(5, TimeUnit.SECONDS, Runnable::run);

    /** For this long Discord still knows the nonce, and drops the retry of a post that did arrive. */
    private static final Duration RETRY_FOR = Duration.ofSeconds(90);

    /** Some channels may be slow, and hold up no other. If this many are, Discord is failing, and the other posts stay due. */
    private static final int MOST_UNDER_WAY = 200;

    /** One day's post for one server. */
    private record Sending(Place place, Guild server, LocalDate day, long nonce, Stopwatch age) {}

    @Inject
    public DailyPoster {}

    public void start(Ticker ticker) {
        Semaphore room = new Semaphore(MOST_UNDER_WAY);
        ticker.every(Duration.ofMillis(500), "daily posts", () -> time.known().ifPresent(now -> sendSome(now, room)));
    }

    /** From inside a lane's job. */
    public void channelIsGone(Place place) {
        if (posts.turnOffIn(place)) {
            lanes.afterCommit(() -> LOG.warn(
                    "The daily post of server {} is turned off, because its channel was deleted", place.server()));
        }
    }

    /** Begins as many as the pacer lets through before the next call. If a server has an outage, its post stays due. */
    private void sendSome(Instant now, Semaphore room) {
        LocalDate today = LocalDate.ofInstant(now, ZoneOffset.UTC);
        posts.due(now).stream()
                .map(DailyPosts.Post::place)
                .filter(place -> gateway.hears(place.server()))
                .limit(Math.max(1, pacer.requestsASecond() / 2))
                .forEach(place -> {
                    if (room.tryAcquire()) {
                        backlog.track(lanes.call(place, () -> posts.claim(place, today))
                                .thenCompose(isOurs -> isOurs ? send(place, today) : completedFuture(null))
                                .whenComplete((done, failure) -> room.release()));
                    }
                });
    }

    private CompletableFuture<Void> send(Place place, LocalDate day) {
        return gateway.server(place.server())
                .map(server -> keepSending(new Sending(
                        place, server, day, UUID.randomUUID().getMostSignificantBits(), Stopwatch.createStarted())))
                .orElseGet(() -> lanes.run(place, () -> posts.noteFailure(place, day, PostFailure.REMOVED)));
    }

    private CompletableFuture<Void> keepSending(Sending post) {
        return lanes.call(post.place(), () -> bulletinFor(post))
                .thenCompose(bulletin ->
                        bulletin.map(today -> drawAndSend(post, today)).orElse(completedFuture(null)))
                .exceptionallyCompose(failure -> Failures.isTransient(failure)
                                && post.age().elapsed().compareTo(RETRY_FOR) < 0
                        ? CompletableFuture.runAsync(() -> {}, BEFORE_A_RETRY).thenCompose(now -> keepSending(post))
                        : lanes.run(post.place(), () -> giveUp(post, failure)));
    }

    /** Empty if an admin has turned the post off, or moved it, since it was claimed. */
    private Optional<Bulletin> bulletinFor(Sending post) {
        return posts.of(post.place().server())
                .filter(stored -> stored.place().equals(post.place()))
                .map(stored -> Bulletin.of(
                        stored, post.day(), time.now(), settings.of(post.place().server()), shares, records));
    }

    private CompletableFuture<Void> drawAndSend(Sending post, Bulletin bulletin) {
        Text text =
                Text.of(bulletin.settings().languageOr(post.server().getLocale().getLocale()));
        return names.forDailyPost(post.server(), DailyPostView.named(bulletin))
                .thenCompose(found -> routes.postDaily(
                        post.place(), DailyPostView.draw(bulletin, Names.of(found), tiles, text), post.nonce()))
                .thenAccept(sent -> lanes.runInBackground(
                        post.place(), () -> posts.notePosted(post.place(), post.day(), bulletin.hasResults())));
    }

    private void giveUp(Sending post, Throwable failure) {
        if (Failures.is(failure, ErrorResponse.UNKNOWN_CHANNEL)) {
            channelIsGone(post.place());
        } else {
            log.warn("A daily post could not be sent in server " + post.place().server(), failure);
            posts.noteFailure(
                    post.place(),
                    post.day(),
                    causeOf(
                            failure,
                            post.server().getGuildChannelById(post.place().channel())));
        }
    }

    /** JDA knows every channel but some threads: those that are archived, and private ones that the bot is not in. */
    private static PostFailure causeOf(Throwable failure, @Nullable GuildChannel known) {
        if (Failures.is(failure, ErrorResponse.MISSING_ACCESS)) {
            return known == null ? PostFailure.NOT_IN_THREAD : PostFailure.NO_VIEW;
        }
        if (Failures.is(failure, ErrorResponse.MISSING_PERMISSIONS)) {
            return known == null || known.getType().isThread() ? PostFailure.NO_SEND_IN_THREADS : PostFailure.NO_SEND;
        }
        return Failures.is(failure, ErrorResponse.THREAD_LOCKED) ? PostFailure.LOCKED : PostFailure.DISCORD;
    }
}
