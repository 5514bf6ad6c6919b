package twentyone.discord.delivery;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import net.dv8tion.jda.api.utils.messages.MessageEditBuilder;
import org.jspecify.annotations.Nullable;
import twentyone.discord.connection.Gateway;
import twentyone.discord.runtime.Failures;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.runtime.Undeliverable;
import twentyone.discord.tuning.Tuning;
import twentyone.discord.view.Draft;
import twentyone.service.DeadlineService;
import twentyone.session.Place;

/**
 * Reaches a channel with the bot's own permissions. Too many refused requests get a host banned, so a request that
 * Discord has refused permanently is not sent again for an hour.
 *
 *
 * <p>Concurrency: the only state is a thread-safe cache of refusals. It is read when a request leaves the queue, so the
 * requests that were waiting behind a refused one are stopped too.
 */
@Singleton
public final class BotRoute {

    /** What a refusal applies to: one message, or the whole channel if {@code message} is 0. */
    private record Target(Place place, Route route, long message) {
        Target wholeChannel() {
            return new Target(place, route, 0);
        }

        Route.CompiledRoute compile() {
            String channel = Long.toString(place.channel());
            return message == 0 ? route.compile(channel) : route.compile(channel, Long.toString(message));
        }
    }

    private final Gateway gateway;
    private final Pacer pacer;
    private final DeadlineService deadlines;
    private final Lanes lanes;

    private final Cache<Target, Throwable> refused = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofHours(1))
            .executor(Runnable::run)
            .build();

    @Inject
    BotRoute(Gateway gateway, Pacer pacer, DeadlineService deadlines, Lanes lanes) {

        this.gateway = gateway;
        this.pacer = pacer;
        this.deadlines = deadlines;
        this.lanes = lanes;
    }

    /** Whether trying again would be refused too. */
    private static boolean isPermanent(Throwable failure) {
        return Failures.is(
                failure,
                ErrorResponse.UNKNOWN_CHANNEL,
                ErrorResponse.MISSING_ACCESS,
                ErrorResponse.MISSING_PERMISSIONS,
                ErrorResponse.THREAD_LOCKED,
                ErrorResponse.CANNOT_SEND_TO_USER,
                ErrorResponse.NO_MUTUAL_GUILDS);
    }

    CompletableFuture<Long> edit(Place place, long message, Draft change, Pacer.Kind kind) {
        DataObject body =
                change.asEdit(new MessageEditBuilder()::setContent).build().toData();
        return send(new Target(place, Route.Messages.EDIT_MESSAGE, message), body, kind)
                .thenApply(edited -> message);
    }

    /** Asks Discord whether the channel is deleted, or a locked thread. One that the bot may not see is neither. */
    public CompletableFuture<Boolean> isShut(Place place) {
        return send(new Target(place, Route.Channels.GET_CHANNEL, 0), null, Pacer.Kind.BOARD)
                .thenApply(channel -> channel.optObject("thread_metadata")
                        .filter(thread -> thread.getBoolean("locked"))
                        .isPresent())
                .exceptionallyCompose(failure -> Failures.isTransient(failure)
                        ? failedFuture(failure)
                        : completedFuture(Failures.is(failure, ErrorResponse.UNKNOWN_CHANNEL)));
    }

    CompletableFuture<?> delete(Place place, long message) {
        return send(new Target(place, Route.Messages.DELETE_MESSAGE, message), null, Pacer.Kind.EDIT);
    }

    /** Whether the bot is a member there, and the message is public. The bot may have been added or removed since the session was opened. */
    boolean reaches(Audience audience) {
        long server = audience.place().server();
        return !audience.isPrivate() && (audience.withoutBot() ? gateway.isInside(server) : !gateway.isOutside(server));
    }

    boolean mayNotPost(Place place) {
        return refused.getIfPresent(new Target(place, Route.Messages.SEND_MESSAGE, 0)) != null;
    }

    void allowPosts(Place place) {
        refused.invalidate(new Target(place, Route.Messages.SEND_MESSAGE, 0));
    }

    void forbidPosts(Place place) {
        refused.put(new Target(place, Route.Messages.SEND_MESSAGE, 0), new Undeliverable("the bot may not post there"));
    }

    CompletableFuture<Long> post(Place place, Draft message, long nonce, Pacer.Kind kind) {
        DataObject body =
                message.asNew(new MessageCreateBuilder()::setContent).build().toData();
        return send(
                        new Target(place, Route.Messages.SEND_MESSAGE, 0),
                        body.put("nonce", Long.toHexString(nonce)).put("enforce_nonce", true),
                        kind)
                .thenApply(posted -> posted.getLong("id"));
    }

    private CompletableFuture<DataObject> send(Target target, @Nullable DataObject body, Pacer.Kind kind) {
        RestAction<DataObject> request = Tuning.request(gateway.anyShard(), target.compile(), body);
        return pacer.acquire(kind)
                .thenCompose(now -> refused.getAllPresent(List.of(target, target.wholeChannel())).values().stream()
                        .findAny()
                        .map(CompletableFuture::<DataObject>failedFuture)
                        .orElseGet(() -> request.timeout(1, TimeUnit.MINUTES)
                                .submit()
                                .whenComplete((response, failure) -> remember(target, failure))));
    }

    private void remember(Target target, @Nullable Throwable failure) {
        if (failure == null) {
            return;
        }
        if (Failures.is(failure, ErrorResponse.UNKNOWN_MESSAGE)) {
            refused.put(target, failure);
        } else if (isPermanent(failure)) {
            refused.put(target.wholeChannel(), failure);
        }
        if (Failures.is(failure, ErrorResponse.UNKNOWN_CHANNEL)) {
            lanes.runInBackground(target.place(), () -> deadlines.close(target.place()));
        }
    }
}
