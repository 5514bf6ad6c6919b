package twentyone.discord.tuning;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import okhttp3.OkHttpClient;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import twentyone.standin.Await;
import twentyone.standin.FakeDiscord;
import twentyone.standin.Relay;

class HttpClientsTest {
    @AutoClose
    final FakeDiscord discord = new FakeDiscord();

    @Test
    void oneForgottenConnectionTakesTheIdleOnesWithIt() throws IOException {
        OkHttpClient http = HttpClients.create()
                .newBuilder()
                .callTimeout(Duration.ofSeconds(1))
                .build();
        try (Relay router = new Relay("127.0.0.1", URI.create(discord.url()).getPort(), Duration.ZERO)) {
            okhttp3.Request request = new okhttp3.Request.Builder()
                    .url("http://127.0.0.1:" + router.port() + "/api/v10/users/@me")
                    .build();
            Runnable release = discord.hold("users", false);
            CompletableFuture<Boolean> held = CompletableFuture.supplyAsync(() -> isAnswered(http, request));
            Await.until("the first connection", () -> discord.faultsLeft() == 0);
            assertThat(isAnswered(http, request)).isTrue();
            release.run();
            assertThat(held.join()).isTrue();

            router.forgetConnections();
            assertThat(List.of(isAnswered(http, request), isAnswered(http, request)))
                    .containsExactly(false, true);
        }
        assertThat(http.pingIntervalMillis())
                .as("for HTTP/2, which keeps its one connection busy")
                .isBetween(1, 7000);
    }

    @Test
    void aRequestIsNotHeldBackByTcp() {
        List<Boolean> noDelay = new ArrayList<>();
        OkHttpClient http = HttpClients.create()
                .newBuilder()
                .addNetworkInterceptor(chain -> {
                    noDelay.add(chain.connection().socket().getTcpNoDelay());
                    return chain.proceed(chain.request());
                })
                .build();
        isAnswered(
                http,
                new okhttp3.Request.Builder().url(discord.url() + "users/@me").build());
        assertThat(noDelay).containsExactly(true);
    }

    @Test
    void theGatewayGoesByJavasProxy() {
        ProxySelector usual = ProxySelector.getDefault();
        try {
            ProxySelector.setDefault(ProxySelector.of(InetSocketAddress.createUnresolved("proxy.test", 3128)));
            assertThat(HttpClients.socketsFor("wss://gateway.test/").getProxySettings())
                    .matches(proxy -> proxy.getHost().equals("proxy.test") && proxy.getPort() == 3128);
        } finally {
            ProxySelector.setDefault(usual);
        }
        assertThat(HttpClients.socketsFor("ws://127.0.0.1/").getProxySettings().getHost())
                .isNull();
    }

    private static boolean isAnswered(OkHttpClient http, okhttp3.Request request) {
        try {
            http.newCall(request).execute().close();
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    @Test
    void aBanThatAsksForNoWaitGetsOneThatGrows() throws IOException {
        OkHttpClient http = HttpClients.create();
        okhttp3.Request request =
                new okhttp3.Request.Builder().url(discord.url() + "users/@me").build();
        Supplier<String> wait = () -> {
            try (okhttp3.Response response = http.newCall(request).execute()) {
                return response.header("Retry-After");
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        discord.page("users", Integer.MAX_VALUE, 429, Duration.ZERO);
        assertThat(wait.get()).isEqualTo("2");
        Await.until("a longer wait", () -> wait.get().equals("4"));

        discord.heal();
        http.newCall(request).execute().close();
        discord.page("users", 1, 429, Duration.ZERO);
        assertThat(wait.get()).isEqualTo("2");
    }
}
