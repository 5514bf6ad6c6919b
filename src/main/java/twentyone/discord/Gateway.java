package twentyone.discord;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.events.StatusChangeEvent;
import net.dv8tion.jda.api.events.session.ReadyEvent;
import net.dv8tion.jda.api.events.session.ShutdownEvent;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.exceptions.InvalidTokenException;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import net.dv8tion.jda.api.requests.CloseCode;
import net.dv8tion.jda.api.sharding.ShardManager;
import net.dv8tion.jda.api.utils.MiscUtil;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The connection to Discord. One shard goes through the same code as many. */
@Singleton
final class Gateway extends ListenerAdapter {
    private static final Logger LOG = LoggerFactory.getLogger(Gateway.class);
    private static final int LONGEST_WAIT_SECONDS = 60;

    private final DiscordApi api;
    private final Capacity capacity;
    private final Uptime uptime;
    private final CompletableFuture<ShutdownEvent> fatal = new CompletableFuture<>();
    private volatile @Nullable ShardManager shards;
    private volatile boolean closing;

    /** A step of start-up that needs Discord. */
    private interface Step<T> {
        T run() throws IOException;
    }

    @Inject
    Gateway(DiscordApi api, Capacity capacity, Uptime uptime) {
        this.api = api;
        this.capacity = capacity;
        this.uptime = uptime;
    }

    void connect(List<CommandData> commands, Listener listener) throws InterruptedException {
        DataObject info = persist(() -> api.get("gateway/bot"));
        Shards ours = capacity.shards().orElse(new Shards(0, info.getInt("shards") - 1, info.getInt("shards")));
        LoginBudget budget = LoginBudget.of(info);
        Duration wait = budget.waitBefore(ours.count());
        if (!wait.isZero()) {
            LOG.warn(
                    "Only {} of today's {} logins are left, and Discord resets the token at 0. Waiting {} s. Is the bot restarting in a loop?",
                    budget.remaining(),
                    budget.total(),
                    wait.toSeconds());
            Thread.sleep(wait.toMillis());
        }
        ShardManager manager = api.builder()
                .setShardsTotal(ours.total())
                .setShards(ours.first(), ours.last())
                .setEnableShutdownHook(false)
                .addEventListeners(listener)
                .build(false);
        shards = manager;
        persist(() -> {
            manager.login();
            return manager;
        });
        if (ours.first() == 0) {
            persist(() -> anyShard().updateCommands().addCommands(commands).complete());
        }
    }

    boolean isConnected() {
        ShardManager manager = shards;
        return !closing
                && manager != null
                && manager.getShardsQueued() == 0
                && manager.getShards().stream().allMatch(shard -> shard.getStatus() == JDA.Status.CONNECTED);
    }

    /** Requests that are not answers to interactions can go through any shard. */
    JDA anyShard() {
        return requireNonNull(shards).getShards().get(0);
    }

    /** DMs, which have the server 0, go to shard 0. */
    int shardOf(long server) {
        return MiscUtil.getShardForGuild(server, requireNonNull(shards).getShardsTotal());
    }

    /** Whether input from there reaches this process just now. */
    boolean serves(long server) {
        return requireNonNull(shards).getStatus(shardOf(server)) == JDA.Status.CONNECTED;
    }

    /** Whether the bot is in a server that this process serves. An outage is not a removal. */
    boolean isIn(long server) {
        JDA shard = requireNonNull(requireNonNull(shards).getShardById(shardOf(server)));
        return shard.getGuildById(server) != null || shard.isUnavailable(server);
    }

    /** JDA reconnects by itself, so a shard only stops when Discord will not have it back. */
    void awaitFatalError() {
        ShutdownEvent end = fatal.join();
        CloseCode code = end.getCloseCode();
        if (code == CloseCode.AUTHENTICATION_FAILED) {
            throw DiscordSetupException.rejectedToken();
        }
        LOG.error(
                "Discord closed the connection for good, with code {}: {}",
                end.getCode(),
                code == null ? "unknown" : code.getMeaning());
    }

    @Override
    public void onStatusChange(StatusChangeEvent event) {
        uptime.shardChanged(event.getJDA().getShardInfo().getShardId());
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
    public void onShutdown(ShutdownEvent event) {
        if (!closing) {
            fatal.complete(event);
        }
    }

    void close(Duration patience) throws InterruptedException {
        closing = true;
        ShardManager manager = shards;
        if (manager != null) {
            List<JDA> all = manager.getShards();
            all.forEach(JDA::shutdownNow);
            for (JDA shard : all) {
                boolean unused = shard.awaitShutdown(patience.dividedBy(all.size()));
            }
            manager.shutdown();
        }
    }

    /** Repeats a step for as long as Discord cannot be reached. */
    private static <T> T persist(Step<T> step) throws InterruptedException {
        for (int seconds = 1; ; seconds = Math.min(2 * seconds, LONGEST_WAIT_SECONDS)) {
            try {
                return step.run();
            } catch (InvalidTokenException e) {
                throw DiscordSetupException.rejectedToken();
            } catch (IOException | ErrorResponseException e) {
                if (e instanceof ErrorResponseException refusal && refusal.getResponse().code / 100 == 4) {
                    throw new DiscordSetupException("Discord refused the bot: " + refusal.getMeaning()
                            + "\nCheck that the token belongs to a bot application.");
                }
                LOG.warn("Discord cannot be reached ({}). Trying again in {} s.", e.getMessage(), seconds);
                TimeUnit.SECONDS.sleep(seconds);
            }
        }
    }
}
