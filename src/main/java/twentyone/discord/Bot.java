package twentyone.discord;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.Permission;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The bot's life, from login to shutdown. */
@Singleton
public final class Bot implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Bot.class);
    private static final long PERMISSIONS =
            Permission.getRaw(Permission.VIEW_CHANNEL, Permission.MESSAGE_SEND, Permission.MESSAGE_SEND_IN_THREADS);

    private final Gateway gateway;
    private final Router router;
    private final Routes routes;

    @Inject
    Bot(Gateway gateway, Router router, Routes routes) {
        this.gateway = gateway;
        this.router = router;
        this.routes = routes;
    }

    /** Returns once Discord has accepted the token and the commands. */
    public void start() {
        gateway.connect(router);
        JDA shard = gateway.anyShard();
        shard.updateCommands().addCommands(CommandDefinitions.of(routes)).complete();
        LOG.info(
                "Invite the bot: https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
                shard.getSelfUser().getApplicationId(),
                PERMISSIONS);
    }

    @Override
    public void close() {
        try {
            gateway.close();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
