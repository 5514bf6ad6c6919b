package twentyone.discord;

import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import net.dv8tion.jda.api.exceptions.ParsingException;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.sharding.DefaultShardManagerBuilder;
import net.dv8tion.jda.api.utils.data.DataObject;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;

/** Discord's address and the bot's token, and what can be asked with them before joining the gateway. */
public final class DiscordApi {
    private final String url;
    private final String token;
    private final OkHttpClient http = new OkHttpClient();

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
        this.url = CharMatcher.is('/').trimTrailingFrom(parsed.toString()) + "/";
        this.token = token;
    }

    DefaultShardManagerBuilder builder() {
        return DefaultShardManagerBuilder.createLight(token, List.of())
                .setRestConfig(new RestConfig().setBaseUrl(url))
                .setHttpClient(http);
    }

    /** Throws {@link DiscordSetupException} if asking again cannot help. */
    DataObject get(String path) throws IOException {
        okhttp3.Request request = new okhttp3.Request.Builder()
                .url(url + path)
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
            if (!response.isSuccessful()) {
                throw new IOException("HTTP status " + response.code());
            }
            return DataObject.fromJson(response.body().bytes());
        } catch (ParsingException e) {
            throw new IOException("the answer is not JSON; is DISCORD_API_URL right?", e);
        }
    }
}
