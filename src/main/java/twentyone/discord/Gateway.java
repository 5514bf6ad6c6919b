package twentyone.discord;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.sharding.ShardManager;
import org.jspecify.annotations.Nullable;

/** The connection to Discord. One shard goes through the same code as many. */
@Singleton
final class Gateway {
    private final DiscordApi api;
    private volatile @Nullable ShardManager shards;

    @Inject
    Gateway(DiscordApi api) {
        this.api = api;
    }

    void connect(Object... listeners) {
        int total;
        try {
            total = api.get("gateway/bot").getInt("shards");
        } catch (IOException e) {
            throw new DiscordSetupException(
                    "Discord cannot be reached: " + e.getMessage() + "\nCheck the network, then start again.");
        }
        ShardManager manager = api.builder()
                .setShardsTotal(total)
                .setEnableShutdownHook(false)
                .addEventListeners(listeners)
                .build(false);
        shards = manager;
        manager.login();
    }

    /** Requests that are not answers to interactions can go through any shard. */
    JDA anyShard() {
        return requireNonNull(shards).getShards().get(0);
    }

    void close() throws InterruptedException {
        ShardManager manager = shards;
        if (manager != null) {
            List<JDA> all = manager.getShards();
            all.forEach(JDA::shutdown);
            for (JDA shard : all) {
                boolean unused = shard.awaitShutdown(Duration.ofSeconds(2));
            }
            manager.shutdown();
        }
    }
}
