package twentyone.discord;

import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.exceptions.InvalidTokenException;
import net.dv8tion.jda.api.sharding.ShardManager;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.discord.internal.command.CommandDefinitions;
import twentyone.discord.internal.command.CommandTable;
import twentyone.discord.internal.listener.InteractionListener;
import twentyone.discord.internal.runtime.Gateway;
import twentyone.discord.internal.upkeep.DepartureListener;

/** Connects to Discord and registers the commands, for as long as that takes. */
final class Login {
    private static final Logger LOG = LoggerFactory.getLogger(Login.class);
    private static final int LONGEST_WAIT_SECONDS = 60;

    /** A step of start-up that needs Discord. */
    private interface Step<T> {
        T run() throws IOException;
    }

    private final DiscordApi api;
    private final Capacity capacity;
    private final Gateway gateway;
    private final InteractionListener interactions;
    private final DepartureListener departures;
    private final CommandTable table;

    @Inject
    Login(
            DiscordApi api,
            Capacity capacity,
            Gateway gateway,
            InteractionListener interactions,
            DepartureListener departures,
            CommandTable table) {
        this.api = api;
        this.capacity = capacity;
        this.gateway = gateway;
        this.interactions = interactions;
        this.departures = departures;
        this.table = table;
    }

    void connect() throws InterruptedException {
        DataObject info = persist(() -> api.get("gateway/bot"));
        Shards ours = capacity.shards().orElse(new Shards(0, info.getInt("shards") - 1, info.getInt("shards")));
        mind(LoginBudget.of(info), ours);
        ShardManager manager = api.builder()
                .setShardsTotal(ours.total())
                .setShards(ours.first(), ours.last())
                .setEnableShutdownHook(false)
                .addEventListeners(gateway, interactions, departures)
                .build(false);
        gateway.use(manager);
        persist(() -> {
            manager.login();
            return manager;
        });
        if (ours.first() == 0) {
            persist(() -> gateway.anyShard()
                    .updateCommands()
                    .addCommands(CommandDefinitions.of(table))
                    .complete());
        }
    }

    private static void mind(LoginBudget budget, Shards ours) throws InterruptedException {
        Duration wait = budget.waitBefore(ours.count());
        if (!wait.isZero()) {
            LOG.warn(
                    "Only {} of today's {} logins are left, and Discord resets the token at 0. Waiting {} s. Is the bot restarting in a loop?",
                    budget.remaining(),
                    budget.total(),
                    wait.toSeconds());
            Thread.sleep(wait.toMillis());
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
