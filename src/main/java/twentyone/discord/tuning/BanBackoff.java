package twentyone.discord.tuning;

import com.google.common.base.Stopwatch;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import net.dv8tion.jda.api.requests.RestRateLimiter;
import okhttp3.Interceptor;

/**
 * The proxy in front of Discord may ban the bot with a page that asks for no wait. JDA would then try again at once, which
 * prolongs the ban. So this puts a wait into such a response, and doubles it for as long as that kind of request is refused.
 */
final class BanBackoff implements Interceptor {
    private static final long FIRST_SECONDS = 2;
    private static final long LONGEST_SECONDS = 300;

    private record Wait(long seconds, Stopwatch since) {
        /** The requests that were under way when a wait began are refused too, and do not lengthen it. */
        Wait next() {
            return since.elapsed().toSeconds() < seconds
                    ? this
                    : new Wait(Math.min(2 * seconds, LONGEST_SECONDS), Stopwatch.createStarted());
        }
    }

    /** By method and path without its ids, because a ban may leave some routes alone. */
    private final Map<String, Wait> waits = new ConcurrentHashMap<>();

    @Override
    public okhttp3.Response intercept(Chain chain) throws IOException {
        okhttp3.Response response = chain.proceed(chain.request());
        if (response.code() != 429) {
            if (!waits.isEmpty()) {
                waits.remove(routeOf(chain.request()));
            }
            return response;
        }
        long asked = AnswerRateLimiter.retryAfter(response).toSeconds();
        if (asked > 0 && String.valueOf(response.header("Content-Type")).contains("json")) {
            return response;
        }
        Wait wait = waits.merge(
                routeOf(chain.request()),
                new Wait(FIRST_SECONDS, Stopwatch.createStarted()),
                (last, first) -> last.next());
        return response.newBuilder()
                .header(RestRateLimiter.RETRY_AFTER_HEADER, Long.toString(Math.max(asked, wait.seconds())))
                .build();
    }

    private static String routeOf(okhttp3.Request request) {
        return request.method() + request.url().encodedPath().replaceFirst("/\\d{2,}.*", "");
    }
}
