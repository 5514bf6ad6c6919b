package twentyone.session;

import java.time.Duration;
import java.time.Instant;

/** When time runs out for a live session. */
public final class Schedule {
    public static final Duration IDLE = Duration.ofHours(1);

    private static final Duration OWED = Duration.ofDays(7);
    private static final Duration FIRST_RETRY = Duration.ofSeconds(10);
    private static final int SECONDS_WORTH_A_REMINDER = 30;

    private Schedule() {}

    public static Instant deadline(Session session) {
        Timing timing = session.timing();
        return switch (session.phase()) {
            case OPEN -> timing.openedAt().plus(Limits.INVITATION);
            case PLAYING ->
                session.hasClock()
                        ? timing.clockFrom().plusSeconds(session.setup().seconds())
                        : timing.changedAt().plus(IDLE);
            default -> timing.changedAt().plus(OWED);
        };
    }

    /** When the bot must next act on its own: to remind, forfeit, expire or announce. */
    public static Instant dueAt(Session session) {
        Timing timing = session.timing();
        if (timing.display() == Display.OWED) {
            // Exponential backoff.
            return timing.clockFrom().plus(FIRST_RETRY).plus(Duration.between(timing.changedAt(), timing.clockFrom()));
        }
        boolean reminds = session.hasClock()
                && session.setup().seconds() >= SECONDS_WORTH_A_REMINDER
                && timing.display() != Display.REMINDED;
        return reminds ? halfTime(session) : deadline(session);
    }

    public static Instant halfTime(Session session) {
        return session.timing().clockFrom().plusMillis(session.setup().seconds() * 500L);
    }
}
