package twentyone.discord.tuning;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.time.Duration;
import okhttp3.Interceptor;

/**
 * Retries an answer after a server error or a broken connection. That is safe, because Discord accepts only one answer
 * for each interaction. JDA does not retry a 500, and its pauses after a 502 outlast the three seconds that an answer
 * has.
 */
final class AnswerRetry implements Interceptor {
    private static final int RETRIES = 2;
    private static final Duration PAUSE = Duration.ofMillis(200);

    @Override
    public okhttp3.Response intercept(Chain chain) throws IOException {
        if (!chain.request().url().encodedPath().endsWith("/callback")) {
            return chain.proceed(chain.request());
        }
        for (int retry = 0; ; retry++) {
            try {
                okhttp3.Response response = chain.proceed(chain.request());
                if (response.code() < 500) {
                    return response;
                }
                response.close();
                throw new IOException("HTTP status " + response.code());
            } catch (IOException e) {
                if (retry == RETRIES || chain.call().isCanceled()) {
                    throw e;
                }
            }
            Uninterruptibles.sleepUninterruptibly(PAUSE);
        }
    }
}
