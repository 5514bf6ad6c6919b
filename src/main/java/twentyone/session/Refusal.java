package twentyone.session;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import twentyone.game.Reading;

/** A request was refused, and changed nothing. This is a normal answer and not a bug, so it has no stack trace. */
public final class Refusal extends RuntimeException {
    private final Reason reason;
    private final @Nullable Session session;
    private final @Nullable Reading reading;
    private final @Nullable Instant retryAt;

    Refusal(Reason reason, @Nullable Session session, @Nullable Reading reading, @Nullable Instant retryAt) {
        super(reason.name(), null, false, false);
        this.reason = reason;
        this.session = session;
        this.reading = reading;
        this.retryAt = retryAt;
    }

    public Reason reason() {
        return reason;
    }

    /** The session that the refusal is about, for the reasons that have one. */
    public Session session() {
        return requireNonNull(session);
    }

    public boolean hasSession() {
        return session != null;
    }

    /** How the typed text was read, for {@link Reason#NO_CALL} and {@link Reason#WRONG_CALL}. */
    public Reading reading() {
        return requireNonNull(reading);
    }

    /** When to try again, for the reasons that are rate limits. */
    public Instant retryAt() {
        return requireNonNull(retryAt);
    }
}
