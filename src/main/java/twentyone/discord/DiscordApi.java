package twentyone.discord;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.util.concurrent.MoreExecutors;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import net.dv8tion.jda.api.exceptions.ParsingException;
import net.dv8tion.jda.api.interactions.IntegrationType;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.sharding.DefaultShardManagerBuilder;
import net.dv8tion.jda.api.utils.Compression;
import net.dv8tion.jda.api.utils.data.DataObject;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import twentyone.discord.runtime.AnswerRateLimiter;

/** Discord's address and the bot's token, and what can be asked with them before joining the gateway. */
public final class DiscordApi {

    /** Discord's rate limit, or its ban of this address. */
    static final class ToldToWait extends IOException {
        final Duration time;

        ToldToWait(Duration time) {
            super("HTTP status 429: this address is rate-limited or banned for " + time.toSeconds() + " s");
            this.time = time;
        }
    }

    private final HttpUrl url;
    private final String token;
    private final OkHttpClient http = HttpClients.create();

    public DiscordApi(Optional<String> url, String token) {
        HttpUrl parsed = HttpUrl.parse(url.orElse(RestConfig.DEFAULT_BASE_URL));
        if (parsed == null) {
            throw new DiscordSetupException(
                    "DISCORD_API_URL is not an http or https address.\nCorrect it, or unset it to use Discord's own.");
        }
        if (!token.matches("\\p{Graph}+")) {
            throw DiscordSetupException.mangledToken();
        }
        this.url = HttpUrl.get(CharMatcher.is('/').trimTrailingFrom(parsed.toString()) + "/");
        this.token = token;
    }

    /** Whether that is certainly no bot's token. While Discord cannot be reached, it may be one. */
    public static boolean rejects(Optional<String> url, String token) {
        try {
            new DiscordApi(url, token).botName();
            return false;
        } catch (IOException unreachable) {
            return false;
        } catch (DiscordSetupException e) {
            if (!e.isAboutToken) {
                throw e;
            }
            return true;
        }
    }

    /** The bot's name, which shows that the token works. */
    public String botName() throws IOException {
        return get("users/@me").getString("username");
    }

    /** If the application has one, Discord sends it nothing over the gateway. */
    public Optional<String> interactionsEndpoint() throws IOException {
        return Optional.of(get("applications/@me").getString("interactions_endpoint_url", ""))
                .filter(endpoint -> !endpoint.isEmpty());
    }

    public Installs installs() throws IOException {
        DataObject application = get("applications/@me");
        return new Installs(
                application.getString("id"),
                application
                        .optObject("integration_types_config")
                        .filter(types -> types.hasKey(IntegrationType.USER_INSTALL.getType()))
                        .isPresent());
    }

    DefaultShardManagerBuilder builder() {

        // Otherwise JDA takes a stack trace for every request, in case it fails.
        RestAction.setPassContext(false);
        return DefaultShardManagerBuilder.createLight(token, List.of())
                .setRestConfig(
                        new RestConfig().setBaseUrl(url.toString()).setRateLimiterFactory(AnswerRateLimiter.factory()))
                .setContextEnabled(false)
                .setHttpClient(http)

                // Our callbacks only hand work on, so they can run where the response arrived.
                .setCallbackPool(MoreExecutors.newDirectExecutorService(), false)
                .setCompression(Compression.NONE);
    }

    /** Throws {@link DiscordSetupException} if asking again cannot help. */
    DataObject get(String path) throws IOException {
        okhttp3.Request request = new okhttp3.Request.Builder()
                .url(requireNonNull(url.resolve(path)))
                .header("Authorization", "Bot " + token)
                .header("User-Agent", RestConfig.USER_AGENT)
                .build();
        try (okhttp3.Response response = http.newCall(request).execute()) {
            if (response.code() == 401) {
                throw DiscordSetupException.rejectedToken();
            }
            if (response.code() == 404) {
                throw new DiscordSetupException(
                        "Discord's API is not at DISCORD_API_URL.\nEnd it in /api/v10/, or unset it to use Discord's own.");
            }
            if (response.code() == 429) {
                throw new ToldToWait(AnswerRateLimiter.retryAfter(response));
            }
            if (!response.isSuccessful()) {
                throw new IOException("HTTP status " + response.code());
            }
            return DataObject.fromJson(response.body().bytes());
        } catch (ParsingException e) {
            throw new IOException("the answer is not JSON; is DISCORD_API_URL right?", e);
        }
    }
}
