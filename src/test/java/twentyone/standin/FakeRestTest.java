package twentyone.standin;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A stand-in that accepted anything would let every test pass. */
class FakeRestTest {
    private static final String GOOD = """
            {"type":4,"data":{"content":"Hello","allowed_mentions":{"parse":[]},"components":
             [{"type":1,"components":[{"type":2,"style":1,"label":"Tap","custom_id":"a"}]}]}}""";

    @AutoClose
    final FakeDiscord discord = new FakeDiscord();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Hello      | Hello              | 204
            "type":2   | "type":3           | 400
            "type":1   | "type":2           | 400
            "type":4   | "type":7           | 400
            "type":4   | "type":1           | 400
            "style":1  | "style":9          | 400
            "Hello"    | ""                 | 400
            "parse":[] | "parse":["users"]  | 400
            """)
    void refusesWhatDiscordRefuses(String part, String replacement, int status) throws Exception {
        var unused = discord.newChannel(FakeDiscord.SERVER).sendSlash(1, "twentyone help");
        HttpRequest answer = HttpRequest.newBuilder(
                        URI.create(discord.url() + "interactions/1/" + discord.lastToken() + "/callback"))
                .header("Authorization", "Bot " + FakeDiscord.TOKEN)
                .POST(HttpRequest.BodyPublishers.ofString(GOOD.replace(part, replacement)))
                .build();
        assertThat(HttpClient.newHttpClient()
                        .send(answer, HttpResponse.BodyHandlers.discarding())
                        .statusCode())
                .isEqualTo(status);
        assertThat(discord.violations()).hasSize(status == 204 ? 0 : 1);
    }
}
