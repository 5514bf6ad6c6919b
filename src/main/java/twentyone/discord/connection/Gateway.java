package twentyone.discord.connection;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.StatusChangeEvent;
import net.dv8tion.jda.api.events.guild.GuildAvailableEvent;
import net.dv8tion.jda.api.events.guild.GuildJoinEvent;
import net.dv8tion.jda.api.events.guild.GuildLeaveEvent;
import net.dv8tion.jda.api.events.guild.GuildReadyEvent;
import net.dv8tion.jda.api.events.guild.GuildUnavailableEvent;
import net.dv8tion.jda.api.events.guild.UnavailableGuildLeaveEvent;
import net.dv8tion.jda.api.events.session.ReadyEvent;
import net.dv8tion.jda.api.events.session.SessionDisconnectEvent;
import net.dv8tion.jda.api.events.session.ShutdownEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.api.sharding.DefaultShardManagerBuilder;
import net.dv8tion.jda.api.sharding.ShardManager;
import net.dv8tion.jda.api.utils.MiscUtil;
import net.dv8tion.jda.api.utils.concurrent.Task;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.discord.runtime.Uptime;
import twentyone.discord.tuning.Tuning;

/** The connection to Discord. One shard goes through the same code as many. */
@Singleton
public final class Gateway extends ListenerAdapter {
    private static final Logger LOG = LoggerFactory.getLogger(Gateway.class);

    private final Uptime uptime;
    private final Optional<Shards> chosen;
    private final CompletableFuture<ShutdownEvent> fatal = new CompletableFuture<>();
    private final CompletableFuture<JDA> loggedIn = new CompletableFuture<>();
    private final Set<Integer> dropped = ConcurrentHashMap.newKeySet();
    /** The servers that have the bot, and whether each is available. JDA's cache has a server a moment before we hear that it is back. */
    private final Map<Long, Boolean> joined = new ConcurrentHashMap<>();

    private volatile @Nullable ShardManager shards;
    private volatile boolean closing;

    @Inject
    Gateway(Uptime uptime, Optional<Shards> chosen, MeterRegistry meters) {
        this.chosen = chosen;
        this.uptime = uptime;
        Gauge.builder("twentyone.servers", this, Gateway::servers).register(meters);
    }

    /** Builds the shards. They connect when the result is told to log in. */
    public ShardManager build(DefaultShardManagerBuilder builder, Object... listeners) {
        // This one goes first, so that it is up to date when the others hear of an event.
        ShardManager manager = builder.addEventListeners(this)
                .addEventListeners(listeners)
                .setEnableShutdownHook(false)
                .build(false);
        shards = manager;
        return manager;
    }

    public boolean isConnected() {
        ShardManager manager = shards;
        return !closing
                && manager != null
                && manager.getShardsQueued() == 0
                && manager.getShards().stream().allMatch(shard -> shard.getStatus() == JDA.Status.CONNECTED);
    }

    /** How many servers have the bot, on this process's shards. */
    private long servers() {
        ShardManager manager = shards;
        return manager == null ? 0 : manager.getGuildCache().size();
    }

    /** What only one process must do is done by the one with shard 0. */
    public boolean hasFirstShard() {
        return chosen.map(Shards::first).orElse(0) == 0;
    }

    /**
     * Blocks until a shard knows the application's id, which for an old application is not its bot's. Throws {@link
     * CancellationException} if the bot stops first.
     */
    public JDA awaitLogin() {
        return loggedIn.join();
    }

    /** Requests that are not answers to interactions can go through any shard. */
    public JDA anyShard() {
        return requireNonNull(shards).getShards().get(0);
    }

    /** DMs, which have the server 0, go to shard 0. */
    public int shardOf(long server) {
        return MiscUtil.getShardForGuild(server, requireNonNull(shards).getShardsTotal());
    }

    /** Whether this process has that server's shard, and is connected to it. */
    public boolean serves(long server) {
        return requireNonNull(shards).getStatus(shardOf(server)) == JDA.Status.CONNECTED;
    }

    /** Whether the bot is in a server that this process serves. An outage is not a removal. */
    public boolean isIn(long server) {
        return joined.containsKey(server);
    }

    /** Whether input from there reaches this process just now. */
    public boolean hears(long server) {
        return serves(server) && joined.getOrDefault(server, true);
    }

    /** Whether this process knows that the bot is a member of that server. */
    public boolean isInside(long server) {
        return server != 0 && serves(server) && isIn(server);
    }

    /** Whether this process knows that the bot is not a member of that server. */
    public boolean isOutside(long server) {
        return server != 0 && serves(server) && !isIn(server);
    }

    public Optional<Guild> server(long id) {
        return Optional.ofNullable(requireNonNull(shards).getGuildById(id));
    }

    public Optional<Guild> anyServerOn(int shard) {
        JDA jda = requireNonNull(requireNonNull(shards).getShardById(shard));
        return requireNonNull(jda.getGuildCache().applyStream(Stream::findAny));
    }

    /** Those who are in the server. That needs no privileged intent, and fails if the gateway does not answer in time. */
    static CompletableFuture<List<Member>> lookUp(Guild server, List<Long> ids, Duration timeout) {
        CompletableFuture<List<Member>> found = new CompletableFuture<>();
        Task<List<Member>> request =
                server.retrieveMembersByIds(ids).onSuccess(found::complete).onError(found::completeExceptionally);
        return found.orTimeout(timeout.toMillis(), MILLISECONDS).whenComplete((members, failure) -> {
            if (failure != null) {
                request.cancel();
            }
        });
    }

    /** JDA reconnects by itself, so a shard only stops if Discord has closed its connection permanently. */
    public CompletableFuture<ShutdownEvent> shutdown() {
        return fatal;
    }

    @Override
    public void onGenericEvent(GenericEvent event) {
        Tuning.serversAtLogin(event).ifPresent(listed -> {
            joined.keySet()
                    .removeIf(server ->
                            shardOf(server) == event.getJDA().getShardInfo().getShardId());
            listed.forEach(server -> joined.put(server, false));
            loggedIn.complete(event.getJDA());
        });
    }

    @Override
    public void onGuildUnavailable(GuildUnavailableEvent event) {
        joined.put(event.getGuild().getIdLong(), false);
    }

    @Override
    public void onGuildAvailable(GuildAvailableEvent event) {
        uptime.serverWasUnavailable(event.getGuild().getIdLong());
        joined.put(event.getGuild().getIdLong(), true);
    }

    /** After the login is over, this is how a server comes back that was unavailable during it. */
    @Override
    public void onGuildReady(GuildReadyEvent event) {
        if (event.getJDA().getStatus() == JDA.Status.CONNECTED) {
            uptime.serverWasUnavailable(event.getGuild().getIdLong());
        }
        joined.put(event.getGuild().getIdLong(), true);
    }

    @Override
    public void onGuildJoin(GuildJoinEvent event) {
        joined.put(event.getGuild().getIdLong(), true);
    }

    @Override
    public void onGuildLeave(GuildLeaveEvent event) {
        joined.remove(event.getGuild().getIdLong());
    }

    @Override
    public void onUnavailableGuildLeave(UnavailableGuildLeaveEvent event) {
        joined.remove(event.getGuildIdLong());
    }

    @Override
    public void onStatusChange(StatusChangeEvent event) {
        int shard = event.getJDA().getShardInfo().getShardId();
        uptime.shardChanged(shard, event.getNewStatus() == JDA.Status.CONNECTED);
        if (event.getNewStatus() == JDA.Status.CONNECTED && dropped.remove(shard)) {
            LOG.warn("Shard {} is back on the gateway", shard);
        }
    }

    @Override
    public void onReady(ReadyEvent event) {
        JDA.ShardInfo shard = event.getJDA().getShardInfo();
        LOG.info(
                "Shard {}/{} is connected. Servers: {}",
                shard.getShardId(),
                shard.getShardTotal(),
                event.getGuildTotalCount());
    }

    @Override
    public void onSessionDisconnect(SessionDisconnectEvent event) {
        if (!closing && dropped.add(event.getJDA().getShardInfo().getShardId())) {
            LOG.warn(
                    "Shard {} has lost its connection to the gateway, and is reconnecting",
                    event.getJDA().getShardInfo().getShardId());
        }
    }

    @Override
    public void onShutdown(ShutdownEvent event) {
        if (!closing) {
            fatal.complete(event);
        }
    }

    public void close(Duration timeout) throws InterruptedException {
        closing = true;
        loggedIn.cancel(false);
        ShardManager manager = shards;
        if (manager != null) {
            List<JDA> all = manager.getShards();
            all.forEach(JDA::shutdownNow);
            for (JDA shard : all) {
                boolean unused = shard.awaitShutdown(timeout.dividedBy(all.size()));
            }
            manager.shutdown();
        }
    }
}
