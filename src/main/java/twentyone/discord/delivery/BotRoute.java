package twentyone.discord.delivery;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.requests.Method;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import net.dv8tion.jda.api.utils.messages.MessageEditData;
import org.jspecify.annotations.Nullable;
import twentyone.discord.connection.Gateway;
import twentyone.discord.runtime.Backlog;
import twentyone.discord.runtime.Failures;
import twentyone.discord.runtime.Lanes;
import twentyone.service.DeadlineService;
import twentyone.session.Phase;
import twentyone.session.Place;
import twentyone.session.Session;

/**
 * Reaches a channel with the bot's own rights. Too many refused requests get a host banned, so what a channel has
 * refused for good is not asked of it again.
 */
@Singleton
public final class BotRoute implements ChannelRoute {
    private static final Set<ErrorResponse> FOR_GOOD = EnumSet.of(
            ErrorResponse.UNKNOWN_CHANNEL,
            ErrorResponse.MISSING_ACCESS,
            ErrorResponse.MISSING_PERMISSIONS,
            ErrorResponse.THREAD_LOCKED,
            ErrorResponse.CANNOT_SEND_TO_USER,
            ErrorResponse.NO_MUTUAL_GUILDS);

    /** What a refusal holds for: one message, or with 0 the whole channel. */
    private record Target(Place place, Method method, long message) {
        Target wholeChannel() {
            return new Target(place, method, 0);
        }
    }

    private final ChannelRequests requests;
    private final Gateway gateway;
    private final Pacer pacer;
    private final DeadlineService deadlines;
    private final Lanes lanes;
    private final Backlog backlog;
    private final Cache<Target, Throwable> refused = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofHours(1))
            .executor(Runnable::run)
            .build();

    @Inject
    BotRoute(
            ChannelRequests requests,
            Gateway gateway,
            Pacer pacer,
            DeadlineService deadlines,
            Lanes lanes,
            Backlog backlog) {
        this.requests = requests;
        this.gateway = gateway;
        this.pacer = pacer;
        this.deadlines = deadlines;
        this.lanes = lanes;
        this.backlog = backlog;
    }

    @Override
    public CompletableFuture<Long> post(Session session, MessageCreateData message) {
        // A game has one result, so Discord can drop the copy even when it is sent again after a crash.
        long nonce = session.phase() == Phase.FINISHED
                ? session.id()
                : UUID.randomUUID().getMostSignificantBits();
        return send(
                new Target(session.place(), Method.POST, 0),
                requests.post(session.place().channel(), message, nonce));
    }

    @Override
    public CompletableFuture<Long> edit(Session session, long message, MessageEditData change) {
        return send(
                new Target(session.place(), Method.PATCH, message),
                requests.edit(session.place().channel(), message, change));
    }

    /** Asks whether the channel still exists, which closes its games if it does not. */
    public void probe(Place place) {
        var unused = send(new Target(place, Method.GET, 0), requests.retrieve(place.channel()));
    }

    /** Whether the bot has routes there at all. It may have been added to a server, or removed, since the session opened. */
    boolean reaches(Session session) {
        long server = session.place().server();
        return session.setup().withoutBot() ? gateway.isInside(server) : !gateway.isOutside(server);
    }

    boolean mayNotPost(Place place) {
        return refused.getIfPresent(new Target(place, Method.POST, 0)) != null;
    }

    void forgetRefusal(Place place) {
        refused.invalidate(new Target(place, Method.POST, 0));
    }

    private CompletableFuture<Long> send(Target target, RestAction<Long> request) {
        return pacer.turn(target.method() == Method.POST)
                .thenCompose(now -> refused.getAllPresent(List.of(target, target.wholeChannel())).values().stream()
                        .findAny()
                        .map(CompletableFuture::<Long>failedFuture)
                        .orElseGet(() -> request.timeout(1, TimeUnit.MINUTES)
                                .submit()
                                .whenComplete((id, failure) -> remember(target, failure))));
    }

    private void remember(Target target, @Nullable Throwable failure) {
        if (failure == null) {
            return;
        }
        ErrorResponse reason = Failures.reason(failure);
        if (reason == ErrorResponse.UNKNOWN_MESSAGE || FOR_GOOD.contains(reason)) {
            refused.put(reason == ErrorResponse.UNKNOWN_MESSAGE ? target : target.wholeChannel(), failure);
        }
        if (reason == ErrorResponse.UNKNOWN_CHANNEL) {
            backlog.track(lanes.run(target.place(), () -> deadlines.close(target.place())));
        }
    }
}
