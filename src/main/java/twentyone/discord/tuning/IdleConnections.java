package twentyone.discord.tuning;

import java.io.IOException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import okhttp3.ConnectionPool;
import okhttp3.Interceptor;
import okhttp3.Protocol;

/**
 * Closes the idle connections that a router may have dropped in silence. HTTP/2, which Discord speaks, finds that out with
 * its pings. So its connection can stay open between moves, and an answer need not wait for a new one.
 */
final class IdleConnections implements Interceptor {
    private final ConnectionPool pool;
    private final Executor soon;
    private final AtomicBoolean closingSoon = new AtomicBoolean();

    IdleConnections(ConnectionPool pool, Executor soon) {
        this.pool = pool;
        this.soon = soon;
    }

    @Override
    public okhttp3.Response intercept(Chain chain) throws IOException {
        try {
            okhttp3.Response response = chain.proceed(chain.request());
            if (response.protocol() != Protocol.HTTP_2 && !closingSoon.getAndSet(true)) {
                soon.execute(() -> {
                    closingSoon.set(false);
                    pool.evictAll();
                });
            }
            return response;
        } catch (IOException e) {
            // Whatever broke this connection has most likely broken the idle ones too.
            pool.evictAll();
            throw e;
        }
    }
}
