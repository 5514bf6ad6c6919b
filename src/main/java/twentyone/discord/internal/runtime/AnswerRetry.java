package twentyone.discord.internal.runtime;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.time.Duration;
import okhttp3.Interceptor;

/** Sends an answer again after a 500 or a broken connection, which JDA does not. Discord never shows one twice. */
public final class AnswerRetry implements Interceptor {
    private static final int RETRIES = 2;
    private static final Duration PAUSE = Duration.ofMillis(200);

    @Override
    public okhttp3.Response intercept(Chain chain) throws IOException {
        int retries = chain.request().url().encodedPath().endsWith("/callback") ? RETRIES : 0;
        for (int retry = 0; retry < retries; retry++) {
            try {
                okhttp3.Response response = chain.proceed(chain.request());
                if (response.code() != 500) {
                    return response;
                }
                response.close();
            } catch (IOException e) {
                if (chain.call().isCanceled()) {
                    throw e;
                }
            }
            Uninterruptibles.sleepUninterruptibly(PAUSE);
        }
        return chain.proceed(chain.request());
    }
}
