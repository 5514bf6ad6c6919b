package twentyone.standin;

import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Waits for something that another thread or process will bring about. */
public final class Await {
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private Await() {}

    public static <T> T value(String what, Supplier<Optional<T>> attempt) {
        long end = System.nanoTime() + PATIENCE.toNanos();
        while (System.nanoTime() < end) {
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
