package twentyone.discord.connection;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import net.dv8tion.jda.api.exceptions.ParsingException;
import net.dv8tion.jda.api.interactions.IntegrationType;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.sharding.DefaultShardManagerBuilder;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import okhttp3.HttpUrl;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import twentyone.discord.tuning.Tuning;
import twentyone.setup.SetupException;

/** Discord's address and the bot's token, and what can be asked with them before joining the gateway. */
public final class DiscordApi {

    private static final Pattern TOKEN = Pattern.compile("\\p{Graph}+");

    private final HttpUrl url;
    private final String token;
    private final OkHttpClient http =
            Tuning.httpClient().newBuilder().addInterceptor(this::noteDate).build();

    private volatile Consumer<Instant> dateListener = date -> {};

    public DiscordApi(Optional<String> url, String token) {
        HttpUrl parsed = HttpUrl.parse(url.orElse(RestConfig.DEFAULT_BASE_URL));
        if (parsed == null) {
            throw new SetupException(
                    "DISCORD_API_URL is not an http or https address.\nCorrect it, or unset it to use Discord's own.");
        }
        if (!TOKEN.matcher(token).matches()) {
            throw new SetupException(
                    "The token holds characters that no Discord token has.\nCopy it again, and nothing with it.");
        }
        this.url = HttpUrl.get(CharMatcher.is('/').trimTrailingFrom(parsed.toString()) + "/");
        this.token = token;
    }

    /** Whether the token is certainly wrong. If Discord cannot be reached, it may still be right. */
    public static boolean rejects(Optional<String> url, String token) {
        if (!TOKEN.matcher(token).matches()) {
            return true;
        }
        try (okhttp3.Response response = new DiscordApi(url, token).request("GET", "users/@me")) {
            return response.code() == 401;
        } catch (IOException unreachable) {
            return false;
        }
    }

    public static SetupException rejectedToken() {
        return new SetupException(
                "Discord rejected the token.\nGet a new one at https://discord.com/developers/applications"
                        + " (Bot > Reset Token), and put it in DISCORD_TOKEN or in the file data/token.");
    }

    public static SetupException unreachable(String cause, Duration retryAfter) {
        return new SetupException(
                "Discord cannot be reached (" + cause + ").\nCheck the network and DISCORD_API_URL.", retryAfter);
    }

    /** The bot's name, which shows that the token works. */
    public String botName() {
        return get("users/@me").getString("username");
    }

    /** If the application has one, Discord sends it nothing over the gateway. */
    public Optional<String> interactionsEndpoint() {
        return Optional.of(get("applications/@me").getString("interactions_endpoint_url", ""))
                .filter(endpoint -> !endpoint.isEmpty());
    }

    public Installs installs() {
        DataObject application = get("applications/@me");
        return new Installs(
                application.getString("id"),
                application
                        .optObject("integration_types_config")
                        .filter(types -> types.hasKey(IntegrationType.USER_INSTALL.getType()))
                        .isPresent(),
                application.getBoolean("bot_require_code_grant", false));
    }

    public DefaultShardManagerBuilder builder(String gatewayUrl) {

        return Tuning.apply(
                DefaultShardManagerBuilder.createLight(token, List.of()).setHttpClient(http),
                new RestConfig().setBaseUrl(url.toString()),
                gatewayUrl);
    }

    /** Passes on the Date header of each successful response. */
    public void onDate(Consumer<Instant> listener) {
        dateListener = listener;
    }

    public DataObject get(String path) {
        return send("GET", path, DataObject::fromJson);
    }

    public List<DataObject> list(String path) {
        return send(
                "GET",
                path,
                json -> DataArray.fromJson(new String(json, UTF_8)).stream(DataArray::getObject)
                        .toList());
    }

    public void delete(String path) {
        send("DELETE", path, Function.identity());
    }

    private <T> T send(String method, String path, Function<byte[], T> parser) {
        try (okhttp3.Response response = request(method, path)) {
            if (response.code() == 401) {
                throw rejectedToken();
            }
            if (response.code() == 404 || (response.code() == 403 && path.contains("/guilds/"))) {
                throw new SetupException("Discord does not show this bot " + path
                        + ".\nCheck any id in that, and that DISCORD_API_URL is unset or ends in /api/v10/.");
            }
            if (response.code() == 429) {
                Duration wait = Tuning.retryAfter(response);
                throw unreachable(
                        "HTTP status 429: this address is rate-limited or banned for " + wait.toSeconds() + " s", wait);
            }
            if (!response.isSuccessful()) {
                throw unreachable("HTTP status " + response.code(), Duration.ZERO);
            }

            return parser.apply(response.body().bytes());
        } catch (IOException e) {
            throw unreachable(String.valueOf(e.getMessage()), Duration.ZERO);
        } catch (ParsingException e) {
            throw unreachable("the answer is not JSON", Duration.ZERO);
        }
    }

    private okhttp3.Response noteDate(Interceptor.Chain chain) throws IOException {
        okhttp3.Response response = chain.proceed(chain.request());
        // An interaction has just told the time by its id.
        if (response.isSuccessful() && !chain.request().url().encodedPath().endsWith("/callback")) {
            Optional.ofNullable(response.headers().getInstant("Date")).ifPresent(dateListener);
        }
        return response;
    }

    private okhttp3.Response request(String method, String path) throws IOException {
        return http.newCall(new okhttp3.Request.Builder()
                        .url(requireNonNull(url.resolve(path)))
                        .method(method, null)
                        .header("Authorization", "Bot " + token)
                        .header("User-Agent", RestConfig.USER_AGENT)
                        .build())
                .execute();
    }
}
