package twentyone.discord.runtime;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs each cause of failed requests once a minute, however many of them fail. */
@Singleton
public final class FailureLog {
    private static final Logger LOG = LoggerFactory.getLogger(FailureLog.class);

    private final Cache<String, Boolean> recent = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMinutes(1))
            .executor(Runnable::run)
            .build();

    @Inject
    FailureLog() {}

    public void warn(String what, Throwable failure) {
        String cause = Failures.describe(failure);
        if (recent.asMap().putIfAbsent(cause, true) == null) {
            LOG.warn("{}: {}. For a minute, more of the same will not be logged.", what, cause);
        }
    }
}
