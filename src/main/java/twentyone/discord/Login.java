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
import twentyone.discord.command.Registration;
import twentyone.discord.listener.InteractionListener;
import twentyone.discord.runtime.Failures;
import twentyone.discord.runtime.Gateway;
import twentyone.discord.runtime.Ticker;
import twentyone.discord.upkeep.DepartureListener;
import twentyone.discord.upkeep.SignsOfLife;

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
    private final SignsOfLife signs;
    private final Registration registration;
    private final Ticker ticker;

    @Inject
    Login(
            DiscordApi api,
            Capacity capacity,
            Gateway gateway,
            InteractionListener interactions,
            DepartureListener departures,
            SignsOfLife signs,
            Registration registration,
            Ticker ticker) {
        this.api = api;
        this.capacity = capacity;
        this.gateway = gateway;
        this.interactions = interactions;
        this.departures = departures;
        this.signs = signs;
        this.registration = registration;
        this.ticker = ticker;
    }

    void connect() throws InterruptedException {
        DataObject info = persist(() -> api.get("gateway/bot"));
        Shards ours = capacity.shards().orElse(new Shards(0, info.getInt("shards") - 1, info.getInt("shards")));
        CarefulLogins logins = new CarefulLogins(api, LoginBudget.of(info));
        logins.await(ours.count());
        ShardManager manager = api.builder()
                .setShardsTotal(ours.total())
                .setShards(ours.first(), ours.last())
                .setEnableShutdownHook(false)
                .setSessionController(logins)
                .setWebsocketFactory(HttpClients.socketsFor(info.getString("url")))
                .addEventListeners(gateway, signs, interactions, departures)
                .build(false);
        gateway.use(manager);
        persist(() -> {
            manager.login();
            return manager;
        });
        Installs installs = persist(api::installs);
        if (ours.first() == 0) {
            persist(() -> registration.register(gateway.anyShard(), installs.byUsers()));
        } else {
            registration.lookUp(gateway.anyShard());
            ticker.every(Duration.ofMinutes(1), () -> registration.lookUp(gateway.anyShard()));
        }
        LOG.info("Invite the bot: {}", installs.serverLink());
        LOG.info("User install: {}", installs.userLinkOrAdvice());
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
                    throw new DiscordSetupException("Discord refused the bot: " + Failures.describe(refusal)
                            + "\nCheck that the token belongs to a bot application.");
                }
                long wait =
                        e instanceof DiscordApi.ToldToWait told ? Math.max(seconds, told.time.toSeconds()) : seconds;
                LOG.warn(
                        "Discord cannot be reached ({}). Trying again in {} s.",
                        e instanceof IOException ? e.getMessage() : Failures.describe(e),
                        wait);
                TimeUnit.SECONDS.sleep(wait);
            }
        }
    }
}
