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
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.requests.Method;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import net.dv8tion.jda.api.utils.messages.MessageEditBuilder;
import net.dv8tion.jda.api.utils.messages.MessageEditData;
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
    private static final int CAPACITY = 1000;
    private static final Set<ErrorResponse> FOR_GOOD = EnumSet.of(
            ErrorResponse.UNKNOWN_CHANNEL,
            ErrorResponse.MISSING_ACCESS,
            ErrorResponse.MISSING_PERMISSIONS,
            ErrorResponse.THREAD_LOCKED,
            ErrorResponse.CANNOT_SEND_TO_USER,
            ErrorResponse.NO_MUTUAL_GUILDS);

    private record Kind(Place place, Method method) {}

    private final Gateway gateway;
    private final Upkeep upkeep;
    private final Lanes lanes;
    private final Backlog backlog;
    private final Queue<Runnable> posts = new LinkedBlockingQueue<>(CAPACITY);
    private final Queue<Runnable> others = new LinkedBlockingQueue<>(CAPACITY);
    private final Cache<Kind, Throwable> refused = Caffeine.newBuilder()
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

    /** Gives the id of the new message. */
    CompletableFuture<Long> post(Place place, MessageCreateData message) {
        // With a nonce, Discord drops the copy if the request is retried after a lost response.
        DataObject body = message.toData()
                .put("nonce", UUID.randomUUID().toString().substring(0, 23))
                .put("enforce_nonce", true);
        return send(posts, place, Route.Messages.SEND_MESSAGE.compile(Long.toString(place.channel())), body);
    }

    /** Edits only tidy up, so nothing need wait for them or mind if they fail. */
    CompletableFuture<Long> edit(Place place, long message, MessageEditData change) {
        return message == 0
                ? CompletableFuture.failedFuture(new IllegalStateException("The message never appeared"))
                : send(
                        others,
                        place,
                        Route.Messages.EDIT_MESSAGE.compile(Long.toString(place.channel()), Long.toString(message)),
                        change.toData());
    }

    void removeButtons(Place place, long message) {
        var unused = edit(
                place,
                message,
                new MessageEditBuilder()
                        .setComponents()
                        .setAllowedMentions(List.of())
                        .build());
    }

    /** Asks whether the channel still exists, which closes its games if it does not. */
    void probe(Place place) {
        var unused = send(others, place, Route.Channels.GET_CHANNEL.compile(Long.toString(place.channel())), null);
    }

    /** Someone has played here since the last refusal, so the permissions may have changed. */
    void mayPostAgain(Place place) {
        refused.invalidate(new Kind(place, Method.POST));
    }

    private CompletableFuture<Long> send(
            Queue<Runnable> queue, Place place, Route.CompiledRoute route, @Nullable DataObject body) {
        CompletableFuture<Kind> turn = new CompletableFuture<>();
        if (!queue.offer(() -> turn.complete(new Kind(place, route.getMethod())))) {
            turn.completeExceptionally(new RejectedExecutionException("Too many messages are waiting"));
        }
        return turn.thenCompose(kind -> {
            Throwable earlier = refused.getIfPresent(kind);
            return earlier == null
                    ? request(route, body).whenComplete((id, failure) -> remember(kind, failure))
                    : CompletableFuture.failedFuture(earlier);
        });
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

    private void remember(Kind kind, @Nullable Throwable failure) {
        if (failure != null && FOR_GOOD.contains(Failures.reason(failure))) {
            refused.put(kind, failure);
            if (Failures.reason(failure) == ErrorResponse.UNKNOWN_CHANNEL) {
                backlog.track(lanes.run(kind.place(), () -> upkeep.close(kind.place())));
            }
        }
    }

    private void sendNext() {
        Runnable next = posts.isEmpty() ? others.poll() : posts.poll();
        if (next != null) {
            next.run();
        }
    }
}
