package twentyone.discord.tuning;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.google.common.primitives.Longs;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import net.dv8tion.jda.api.requests.RestRateLimiter;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.requests.SequentialRestRateLimiter;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.discord.runtime.Backlog;
import twentyone.discord.runtime.Threads;

/**
 * Sends the answers to interactions at once, and leaves every other request to JDA's own limiter. JDA's would create a
 * queue for each answer and keep it for half a minute, although Discord does not limit answers.
 */
final class AnswerRateLimiter implements RestRateLimiter {
    /**
     * Each answer holds a thread for its round trip, so this number divided by the latency limits the moves a second.
     * More would gain little, and each takes memory.
     */
    static final int ANSWERS_AT_ONCE = 280;

    private static final Logger LOG = LoggerFactory.getLogger(AnswerRateLimiter.class);

    /** An answer that must wait longer than this would come too late. */
    private static final long LONGEST_WAIT_MILLIS = 2500;

    private final RateLimitConfig config;
    private final RestRateLimiter others;
    private final Executor threads;

    /** Apart from JDA's own, because a ban of follow-ups or posts often leaves the answers alone. */
    private final AtomicLong bannedUntil;

    private AnswerRateLimiter(RateLimitConfig config, Executor threads, AtomicLong bannedUntil) {
        this.bannedUntil = bannedUntil;
        this.config = config;
        this.others = new SequentialRestRateLimiter(config);
        this.threads = threads;
    }

    /** For {@code RestConfig}. The limiters of all shards share their threads, whose queue {@link Backlog} bounds. */
    static Function<RateLimitConfig, RestRateLimiter> factory() {
        ThreadPoolExecutor threads = new ThreadPoolExecutor(
                ANSWERS_AT_ONCE,
                ANSWERS_AT_ONCE,
                1,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                Threads.named("answer"));
        threads.allowCoreThreadTimeOut(true);
        AtomicLong bannedUntil = new AtomicLong();
        return config -> new AnswerRateLimiter(config, threads, bannedUntil);
    }

    static Duration retryAfter(okhttp3.Response tooMany) {
        return Duration.ofSeconds(requireNonNullElse(Longs.tryParse(tooMany.header(RETRY_AFTER_HEADER, "")), 0L));
    }

    @Override
    public void enqueue(Work request) {
        if (request.getRoute().getBaseRoute().equals(Route.Interactions.CALLBACK)) {
            threads.execute(() -> send(request));
        } else {
            others.enqueue(request);
        }
    }

    @Override
    public void stop(boolean shutdown, Runnable callback) {
        others.stop(shutdown, callback);
    }

    @Override
    public boolean isStopped() {
        return others.isStopped();
    }

    @Override
    public int cancelRequests() {
        return others.cancelRequests();
    }

    private void send(Work answer) {
        long bannedMillis = bannedUntil.get() - System.currentTimeMillis();
        if (bannedMillis > 0) {
            retry(answer, bannedMillis);
            return;
        }
        okhttp3.Response response = answer.execute();
        if (response != null && response.code() == 429) {
            long waitMillis = retryAfter(response).toMillis();
            // Discord's own rate limits have one of these headers. Any other 429 is a ban by its firewall, for all
            // requests.
            if (response.header("via") == null && response.header(GLOBAL_HEADER) == null) {
                noteBan(waitMillis);
            }
            retry(answer, waitMillis);
        }
    }

    private void noteBan(long millis) {
        long now = System.currentTimeMillis();
        if (bannedUntil.getAndSet(now + millis) < now) {
            LOG.warn(
                    "Discord has banned this address for too many refused requests. Nothing is sent for {} s.",
                    millis / 1000);
            CompletableFuture.delayedExecutor(millis, MILLISECONDS, threads)
                    .execute(() -> LOG.warn("Discord's ban is over, and requests are sent again"));
        }
        config.getGlobalRateLimit()
                .setCloudflare(
                        Math.max(now + millis, config.getGlobalRateLimit().getCloudflare()));
    }

    private void retry(Work answer, long afterMillis) {
        if (afterMillis > LONGEST_WAIT_MILLIS) {
            answer.cancel();
        } else {
            CompletableFuture.delayedExecutor(afterMillis, MILLISECONDS, threads)
                    .execute(() -> send(answer));
        }
    }
}
