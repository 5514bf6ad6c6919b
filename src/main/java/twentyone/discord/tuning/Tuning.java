package twentyone.discord.tuning;

import static java.util.Objects.requireNonNull;

import com.google.common.util.concurrent.MoreExecutors;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.RawGatewayEvent;
import net.dv8tion.jda.api.events.interaction.GenericInteractionCreateEvent;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.sharding.DefaultShardManagerBuilder;
import net.dv8tion.jda.api.sharding.ThreadPoolProvider;
import net.dv8tion.jda.api.utils.Compression;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.internal.requests.RestActionImpl;
import okhttp3.OkHttpClient;
import org.jspecify.annotations.Nullable;
import twentyone.discord.runtime.Threads;

/** The only way into this package. */
public final class Tuning {
    private Tuning() {}

    public static OkHttpClient httpClient() {
        return HttpClients.create();
    }

    /** Without this, a builder would work as well, only with JDA's defaults. */
    public static DefaultShardManagerBuilder apply(
            DefaultShardManagerBuilder builder, RestConfig rest, String gatewayUrl) {
        // Otherwise JDA takes a stack trace for every request, in case it fails.
        RestAction.setPassContext(false);
        return builder.setRestConfig(rest.setRateLimiterFactory(AnswerRateLimiter.factory()))
                .setContextEnabled(false)
                .setEventPassthrough(true)
                .setRawEventsEnabled(true)
                .setWebsocketFactory(HttpClients.socketsFor(gatewayUrl))
                // Our callbacks never block, so they can run on the thread that received the response.
                .setCallbackPool(MoreExecutors.newDirectExecutorService(), false)
                .setGatewayPoolProvider(ThreadPoolProvider.lazy(Tuning::timers))
                .setCompression(Compression.NONE);
    }

    /** JDA sets a timer for each interaction. Its own pool would keep that for ten seconds after it is cancelled. */
    private static ScheduledThreadPoolExecutor timers(int shards) {
        ScheduledThreadPoolExecutor timers =
                new ScheduledThreadPoolExecutor(Math.max(1, (int) Math.log(shards)), Threads.named("gateway timers"));
        timers.setRemoveOnCancelPolicy(true);
        return timers;
    }

    /** How long a response with the status 429 asks the bot to wait. */
    public static Duration retryAfter(okhttp3.Response tooMany) {
        return AnswerRateLimiter.retryAfter(tooMany);
    }

    /** It can only be asked once for each interaction. */
    public static Rights takeRights(GenericInteractionCreateEvent interaction) {
        if (!interaction.isFromGuild()) {
            return new Rights(-1, -1, OptionalLong.of(-1));
        }
        DataObject event = requireNonNull(interaction.getRawData());
        DataObject payload = event.getObject("d");
        // The payload is large, and would otherwise stay in memory until the answer is sent.
        event.remove("d");
        OptionalLong named =
                payload
                        .getObject("data")
                        .optObject("resolved")
                        .flatMap(resolved -> resolved.optObject("members"))
                        .stream()
                        .flatMap(members -> members.keys().stream().map(members::getObject))
                        .mapToLong(member -> member.getUnsignedLong("permissions"))
                        .findAny();
        return new Rights(
                payload.getObject("member").getUnsignedLong("permissions"),
                payload.getUnsignedLong("app_permissions"),
                named);
    }

    /** If the event is a login: every server that has the bot. JDA does not name those that are unavailable just then. */
    public static Optional<List<Long>> serversAtLogin(GenericEvent event) {
        return event instanceof RawGatewayEvent raw && raw.getType().equals("READY")
                ? Optional.of(raw.getPayload().getArray("guilds").stream(DataArray::getObject)
                        .map(server -> server.getLong("id"))
                        .toList())
                : Optional.empty();
    }

    /** JDA's public methods need the channel in its cache, which DMs and archived threads are not. */
    public static RestAction<DataObject> request(JDA jda, Route.CompiledRoute route, @Nullable DataObject body) {
        return new RestActionImpl<>(
                jda,
                route,
                body,
                (response, request) -> response.code == 204 ? DataObject.empty() : response.getObject());
    }
}
