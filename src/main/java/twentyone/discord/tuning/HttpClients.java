package twentyone.discord.tuning;

import static java.util.Objects.requireNonNull;

import com.neovisionaries.ws.client.WebSocketFactory;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import okhttp3.ConnectionPool;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;

/** The HTTP client that JDA is given, set up for networks that drop connections silently. */
final class HttpClients {
    /** Idle connections are closed before a router can drop them. Pings would notice that too late for an answer. */
    private static final int IDLE_SECONDS = 10;

    private HttpClients() {}

    static OkHttpClient create() {
        ConnectionPool pool = new ConnectionPool(AnswerRateLimiter.ANSWERS_AT_ONCE, IDLE_SECONDS, TimeUnit.SECONDS);
        return new OkHttpClient.Builder()
                .connectionPool(pool)
                .pingInterval(Duration.ofSeconds(5))
                // One timer for a whole call costs less than one for each read and write.
                .callTimeout(Duration.ofSeconds(6))
                .readTimeout(Duration.ZERO)
                .writeTimeout(Duration.ZERO)
                .addInterceptor(new BanBackoff())
                .addInterceptor(new AnswerRetry())
                .addInterceptor(chain -> readWholeBody(chain, pool))
                .addNetworkInterceptor(HttpClients::sendAtOnce)
                .build();
    }

    /** OkHttp follows Java's proxy settings by itself, and JDA's WebSocket library does not. */
    static WebSocketFactory socketsFor(String gatewayUrl) {
        WebSocketFactory sockets = new WebSocketFactory().setConnectionTimeout(10_000);
        Proxy proxy = ProxySelector.getDefault()
                .select(URI.create(gatewayUrl.replaceFirst("^ws", "http")))
                .get(0);
        if (proxy.type() == Proxy.Type.HTTP && proxy.address() instanceof InetSocketAddress address) {
            sockets.getProxySettings().setHost(address.getHostString()).setPort(address.getPort());
        }
        return sockets;
    }

    /** By default, TCP holds a small packet back until the one before it is acknowledged. On a new connection that takes 40 ms. */
    private static okhttp3.Response sendAtOnce(Interceptor.Chain chain) throws IOException {
        requireNonNull(chain.connection()).socket().setTcpNoDelay(true);
        return chain.proceed(chain.request());
    }

    private static okhttp3.Response readWholeBody(Interceptor.Chain chain, ConnectionPool pool) throws IOException {
        try {
            okhttp3.Response response = chain.proceed(chain.request());
            // JDA stops reading at the end of the JSON. That can reset an HTTP/2 stream, and many resets close the
            // connection.
            response.body().source().request(Long.MAX_VALUE);
            return response;
        } catch (IOException e) {
            // Whatever broke this connection has most likely broken the idle ones too.
            pool.evictAll();
            throw e;
        }
    }
}
