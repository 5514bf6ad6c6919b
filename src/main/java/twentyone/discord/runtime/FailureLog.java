package twentyone.discord.runtime;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Logs each cause of failure once a minute, however often it comes. Only a bug gets a stack trace. */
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
        if (recent.asMap().putIfAbsent(cause, true) != null) {
            return;
        }
        if (Failures.isBug(failure)) {
            LOG.error(what, Failures.unwrap(failure));
        } else {
            LOG.warn("{}: {}. For a minute, more of the same will not be logged.", what, cause);
        }
    }

    /** Background work that is turned away under load is simply done later, which is not worth a warning. */
    void background(String what, Throwable failure) {
        if (!Failures.wasBusy(failure)) {
            warn(what, failure);
        }
    }

    /** Runs work on a thread that must outlive it, whatever it throws. */
    void guard(String what, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | Error e) {
            background(what, e);
        }
    }
}
