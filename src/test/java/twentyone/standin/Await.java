package twentyone.standin;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Waits for a condition that another thread or process will make true. The timeout is only there to end a failing test.
 */
public final class Await {
    private static final Duration TIMEOUT = Duration.ofSeconds(Long.getLong("await", 60));

    private Await() {}

    public static <T> T value(String what, Supplier<Optional<T>> attempt) {
        return value(what, TIMEOUT, attempt);
    }

    static <T> T value(String what, Duration timeout, Supplier<Optional<T>> attempt) {
        long end = System.nanoTime() + timeout.toNanos();
        while (System.nanoTime() < end && !Thread.currentThread().isInterrupted()) {
            Optional<T> found = attempt.get();
            if (found.isPresent()) {
                return found.get();
            }
            Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(10));
        }
        throw new AssertionError("Gave up waiting for " + what);
    }

    public static void until(String what, BooleanSupplier condition) {
        value(what, () -> Optional.of(what).filter(unused -> condition.getAsBoolean()));
    }
}
