package twentyone.discord;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.requests.Method;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.internal.requests.RestActionImpl;
import org.jspecify.annotations.Nullable;
import twentyone.session.Place;
import twentyone.session.Upkeep;

/**
 * Reaches a channel by its id. JDA's own methods need it cached, which DMs and archived threads are not.
 *
 * <p>Unlike replies, these requests count against Discord's 50 a second, and too many refused ones get a host banned.
 * So they are paced, new messages first, and what a channel has refused for good is not asked of it again.
 */
@Singleton
final class ChannelMessages {
    private static final long PAUSE_MILLIS = 22;
    private static final int A_SECONDS_WORTH = 45;
    private static final int CAPACITY = 1000;
    private static final Set<ErrorResponse> FOR_GOOD = EnumSet.of(
            ErrorResponse.UNKNOWN_CHANNEL,
            ErrorResponse.MISSING_ACCESS,
            ErrorResponse.MISSING_PERMISSIONS,
            ErrorResponse.THREAD_LOCKED,
            ErrorResponse.CANNOT_SEND_TO_USER,
            ErrorResponse.NO_MUTUAL_GUILDS);

    /** What a refusal holds for: one message, or with 0 the whole channel. */
    private record Target(Place place, Method method, long message) {}

    private final Gateway gateway;
    private final Upkeep upkeep;
    private final Lanes lanes;
    private final Backlog backlog;
    private final Queue<Runnable> posts = new LinkedBlockingQueue<>(CAPACITY);
    private final Queue<Runnable> others = new LinkedBlockingQueue<>(CAPACITY);
    private final Cache<Target, Throwable> refused = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofHours(1))
            .executor(Runnable::run)
            .build();

    @Inject
    ChannelMessages(Gateway gateway, Upkeep upkeep, Lanes lanes, Backlog backlog, Ticker ticker) {
        this.gateway = gateway;
        this.upkeep = upkeep;
        this.lanes = lanes;
        this.backlog = backlog;
        ticker.every(Duration.ofMillis(PAUSE_MILLIS), this::sendNext);
    }

    /** Gives the id of the new message. For a few minutes, Discord drops any other that has the same nonce. */
    CompletableFuture<Long> post(Place place, DataObject message, long nonce) {
        DataObject body = DataObject.fromJson(message.toJson())
                .put("nonce", Long.toHexString(nonce))
                .put("enforce_nonce", true);
        return send(
                posts,
                new Target(place, Method.POST, 0),
                Route.Messages.SEND_MESSAGE.compile(Long.toString(place.channel())),
                body);
    }

    boolean canPostPromptly() {
        return posts.size() < A_SECONDS_WORTH;
    }

    boolean isIdle() {
        return posts.isEmpty() && others.isEmpty();
    }

    boolean mayNotPost(Place place) {
        return refused.getIfPresent(new Target(place, Method.POST, 0)) != null;
    }

    /** Edits only tidy up, so nothing need wait for them or mind if they fail. */
    CompletableFuture<Long> edit(Place place, long message, DataObject change) {
        return message == 0
                ? CompletableFuture.failedFuture(new IllegalStateException("The message never appeared"))
                : send(
                        others,
                        new Target(place, Method.PATCH, message),
                        Route.Messages.EDIT_MESSAGE.compile(Long.toString(place.channel()), Long.toString(message)),
                        change);
    }

    void removeButtons(Place place, long message) {
        var unused = edit(place, message, Draft.withoutButtons());
    }

    /** Asks whether the channel still exists, which closes its games if it does not. */
    void probe(Place place) {
        var unused = send(
                others,
                new Target(place, Method.GET, 0),
                Route.Channels.GET_CHANNEL.compile(Long.toString(place.channel())),
                null);
    }

    /** Someone has played here since the last refusal, so the permissions may have changed. */
    void mayPostAgain(Place place) {
        refused.invalidate(new Target(place, Method.POST, 0));
    }

    private CompletableFuture<Long> send(
            Queue<Runnable> queue, Target target, Route.CompiledRoute route, @Nullable DataObject body) {
        Target channel = new Target(target.place(), target.method(), 0);
        CompletableFuture<Void> turn = new CompletableFuture<>();
        if (!queue.offer(() -> turn.complete(null))) {
            turn.completeExceptionally(new RejectedExecutionException("Too many messages are waiting"));
        }
        return turn.thenCompose(now -> refused.getAllPresent(List.of(target, channel)).values().stream()
                .findAny()
                .map(CompletableFuture::<Long>failedFuture)
                .orElseGet(
                        () -> request(route, body).whenComplete((id, failure) -> remember(target, channel, failure))));
    }

    private CompletableFuture<Long> request(Route.CompiledRoute route, @Nullable DataObject body) {
        RestAction<Long> action = body == null
                ? new RestActionImpl<>(
                        gateway.anyShard(),
                        route,
                        (response, request) -> response.getObject().getLong("id"))
                : new RestActionImpl<>(
                        gateway.anyShard(),
                        route,
                        body,
                        (response, request) -> response.getObject().getLong("id"));
        return action.timeout(1, TimeUnit.MINUTES).submit();
    }

    private void remember(Target target, Target channel, @Nullable Throwable failure) {
        if (failure == null) {
            return;
        }
        ErrorResponse reason = Failures.reason(failure);
        if (reason == ErrorResponse.UNKNOWN_MESSAGE || FOR_GOOD.contains(reason)) {
            refused.put(reason == ErrorResponse.UNKNOWN_MESSAGE ? target : channel, failure);
        }
        if (reason == ErrorResponse.UNKNOWN_CHANNEL) {
            backlog.track(lanes.run(target.place(), () -> upkeep.close(target.place())));
        }
    }

    private void sendNext() {
        Runnable next = posts.isEmpty() ? others.poll() : posts.poll();
        if (next != null) {
            next.run();
        }
    }
}
