package twentyone.discord;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.function.BooleanSupplier;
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
    private final Listener listener;
    private final DeadlinePoller poller;
    private final Housekeeping housekeeping;
    private final Ticker ticker;
    private final Backlog backlog;
    private final ChannelMessages messages;

    @Inject
    Bot(
            Gateway gateway,
            Router router,
            Routes routes,
            Listener listener,
            DeadlinePoller poller,
            Housekeeping housekeeping,
            Ticker ticker,
            Backlog backlog,
            ChannelMessages messages) {
        this.gateway = gateway;
        this.router = router;
        this.routes = routes;
        this.listener = listener;
        this.poller = poller;
        this.housekeeping = housekeeping;
        this.ticker = ticker;
        this.backlog = backlog;
        this.messages = messages;
    }

    /** Returns once Discord has accepted the token and the commands, however long it is out of reach. */
    public void start() throws InterruptedException {
        gateway.connect(CommandDefinitions.of(routes), listener);
        poller.start(ticker);
        housekeeping.start(ticker);
        LOG.info(
                "Invite the bot: https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
                gateway.anyShard().getSelfUser().getApplicationId(),
                PERMISSIONS);
    }

    /** Whether every shard of this process is connected. */
    public boolean isConnected() {
        return gateway.isConnected();
    }

    /** Blocks until Discord ends the connection for good, and logs or throws the cause. */
    public void awaitFatalError() {
        gateway.awaitFatalError();
    }

    /** Takes nothing new, shows what has been stored, and disconnects, all within five seconds. */
    @Override
    public void close() {
        router.close();
        poller.stop();
        try {
            await(Duration.ofMillis(2700), () -> backlog.size() == 0 && messages.isIdle());
            ticker.close();
            // What has just been sent must be noted as shown, or it is announced again after the restart.
            await(Duration.ofMillis(300), () -> backlog.size() == 0);
            gateway.close(Duration.ofMillis(500));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static void await(Duration patience, BooleanSupplier done) throws InterruptedException {
        long start = System.nanoTime();
        while (!done.getAsBoolean() && System.nanoTime() - start < patience.toNanos()) {
            Thread.sleep(10);
        }
    }
}
