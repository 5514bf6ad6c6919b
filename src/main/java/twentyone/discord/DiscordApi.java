package twentyone.discord;

import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.util.concurrent.MoreExecutors;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import net.dv8tion.jda.api.exceptions.ParsingException;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.sharding.DefaultShardManagerBuilder;
import net.dv8tion.jda.api.utils.Compression;
import net.dv8tion.jda.api.utils.data.DataObject;
import okhttp3.ConnectionPool;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.RequestBody;
import org.jspecify.annotations.Nullable;

/** Discord's address and the bot's token, and what can be asked with them before joining the gateway. */
public final class DiscordApi {
    /** Each holds a thread and a connection for its round trip, so this over the latency is the most moves a second. */
    static final int REQUESTS_AT_ONCE = 256;

    /** A pool is searched whole for each request, so several small ones cost less than a large one. */
    private static final int POOLS = 4;

    private final HttpUrl url;
    private final String token;
    private final OkHttpClient http = new OkHttpClient.Builder()
            // One timer for a whole call costs less than one for each read and write.
            .callTimeout(Duration.ofSeconds(6))
            .readTimeout(Duration.ZERO)
            .writeTimeout(Duration.ZERO)
            .connectTimeout(Duration.ZERO)
            .fastFallback(false)
            .build();
    private final List<OkHttpClient> clients = Stream.generate(() -> http.newBuilder()
                    .connectionPool(new ConnectionPool(REQUESTS_AT_ONCE, 5, TimeUnit.MINUTES))
                    .build())
            .limit(POOLS)
            .toList();

    public DiscordApi(Optional<String> url, String token) {
        HttpUrl parsed = HttpUrl.parse(url.orElse(RestConfig.DEFAULT_BASE_URL));
        if (parsed == null) {
            throw new DiscordSetupException(
                    "DISCORD_API_URL is not an http or https address.\nCorrect it, or unset it to use Discord's own.");
        }
        if (!token.matches("\\p{Graph}+")) {
            throw new DiscordSetupException(
                    "The token holds characters that no Discord token has.\nCopy it again, and nothing with it.");
        }
        this.url = HttpUrl.get(CharMatcher.is('/').trimTrailingFrom(parsed.toString()) + "/");
        this.token = token;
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

    DefaultShardManagerBuilder builder() {

        return DefaultShardManagerBuilder.createLight(token, List.of())
                .setRestConfig(new RestConfig().setBaseUrl(url.toString()))
                .setHttpClient(http)

                // Our callbacks only hand work on, so they can run where the response arrived.
                .setCallbackPool(MoreExecutors.newDirectExecutorService(), false)
                .setCompression(Compression.NONE);
    }

    /** A POST if there is a body, and else a GET. */
    okhttp3.Response call(String path, @Nullable RequestBody body) throws IOException {
        return clients.get(Math.floorMod(Thread.currentThread().hashCode(), POOLS))
                .newCall(new okhttp3.Request.Builder()
                        .url(requireNonNull(url.resolve(path)))
                        .method(body == null ? "GET" : "POST", body)
                        .header("Authorization", "Bot " + token)
                        .header("User-Agent", RestConfig.USER_AGENT)
                        .build())
                .execute();
    }

    /** Throws {@link DiscordSetupException} if asking again cannot help. */
    DataObject get(String path) throws IOException {
        try (okhttp3.Response response = call(path, null)) {
            if (response.code() == 401) {
                throw DiscordSetupException.rejectedToken();
            }
            if (response.code() == 404) {
                throw new DiscordSetupException(
                        "Discord's API is not at DISCORD_API_URL.\nEnd it in /api/v10/, or unset it to use Discord's own.");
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
