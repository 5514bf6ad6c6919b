package twentyone.setup;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A problem that the host must know about. The message names the cause, and on a second line the fix. */
public final class SetupException extends RuntimeException {
    private final @Nullable Duration retryAfter;

    /** For a problem that stays until the host fixes it. */
    public SetupException(String message) {
        this(message, null);
    }

    /** With {@code retryAfter}, the problem is transient: it may go away by itself, but not sooner than that. */
    public SetupException(String message, @Nullable Duration retryAfter) {
        super(message);
        this.retryAfter = retryAfter;
    }

    public Optional<Duration> retryAfter() {
        return Optional.ofNullable(retryAfter);
    }

    /** The message, for a log. */
    public String oneLine() {
        return String.valueOf(getMessage()).replace('\n', ' ');
    }
}
