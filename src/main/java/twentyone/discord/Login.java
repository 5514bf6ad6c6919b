package twentyone.discord;

import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.exceptions.InvalidTokenException;
import net.dv8tion.jda.api.sharding.ShardManager;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.discord.command.Registration;
import twentyone.discord.connection.DiscordApi;
import twentyone.discord.connection.Gateway;
import twentyone.discord.connection.Installs;
import twentyone.discord.connection.LoginThrottle;
import twentyone.discord.connection.Shards;
import twentyone.discord.connection.SignsOfLife;
import twentyone.discord.runtime.Failures;
import twentyone.discord.runtime.Ticker;
import twentyone.session.DiscordTime;
import twentyone.setup.Backoff;
import twentyone.setup.SetupException;

/** Connects to Discord and registers the commands, retrying while Discord cannot be reached. */
record Login(
        DiscordApi api,
        Optional<Shards> shards,
        Gateway gateway,
        InteractionListener interactions,
        GuildListener guilds,
        SignsOfLife signs,
        Registration registration,
        DiscordTime time) {
    private static final Logger LOG = LoggerFactory.getLogger(Login.class);

    @Inject
    Login {}

    void connect() throws InterruptedException {
        api.onDate(time::setIfBehind);
        DataObject info = retry(() -> api.get("gateway/bot"));
        Shards ours = shards.orElse(new Shards(0, info.getInt("shards") - 1, info.getInt("shards")));
        LoginThrottle logins = new LoginThrottle(api, info);
        logins.await(ours.count());
        ShardManager manager = gateway.build(
                api.builder(info.getString("url"))
                        .setShardsTotal(ours.total())
                        .setShards(ours.first(), ours.last())
                        .setSessionController(logins),
                signs,
                interactions,
                guilds);
        retry(() -> {
            manager.login();
            return manager;
        });
    }

    /** Discord may rate-limit this for minutes, so nothing else should wait for it. */
    void registerCommands(Ticker ticker) throws InterruptedException {
        Installs installs = retry(api::installs);
        LOG.info("Invite the bot: {}", installs.serverLink());
        LOG.info("User install: {}", installs.userLinkOrAdvice());
        if (installs.needsCodeGrant()) {
            LOG.warn(Installs.CODE_GRANT);
        }
        JDA jda = gateway.awaitLogin();
        if (gateway.hasFirstShard()) {
            retry(() -> registration.register(jda, installs.byUsers()));
        } else {
            ticker.every(Duration.ofMinutes(1), "command ids", () -> registration.lookUp(jda));
        }
    }

    /** Repeats a step for as long as Discord cannot be reached. */
    private static <T> T retry(Supplier<T> step) throws InterruptedException {
        return Backoff.retry(() -> {
            try {
                return step.get();
            } catch (InvalidTokenException e) {
                throw DiscordApi.rejectedToken();
            } catch (ErrorResponseException e) {
                if (e.getResponse().code == 401) {
                    throw DiscordApi.rejectedToken();
                }
                if (e.getResponse().code / 100 == 4) {
                    // A response that is not JSON may be a whole page.
                    String why = e.getResponse().optObject().isPresent()
                            ? "error " + String.valueOf(e.getMessage()).replaceAll("\\s+", " ")
                            : Failures.describe(e);
                    throw new SetupException("Discord refused to set the bot up, with " + why
                            + "\nCheck the application in the developer portal, the network and DISCORD_API_URL.");
                }
                throw DiscordApi.unreachable(Failures.describe(e), Duration.ZERO);
            }
        });
    }
}
