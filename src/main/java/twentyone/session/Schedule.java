package twentyone.session;

import com.google.common.collect.Comparators;
import com.google.common.primitives.Longs;
import java.time.Duration;
import java.time.Instant;

/** When time runs out for a live session. */
public final class Schedule {
    public static final Duration IDLE = Duration.ofHours(1);

    /** How long the bot keeps trying to show a result, or the board of a slow duel. */
    public static final Duration UNSHOWN = Duration.ofDays(7);

    /** Whoever waits longer than this for their game to begin gets a longer first turn. */
    static final Duration LONG_WAIT = Duration.ofMinutes(1);

    private static final Duration LONGER_FIRST_TURN = Duration.ofMinutes(3);
    private static final Duration LAST_HOUR = Duration.ofHours(1);
    private static final Duration FIRST_RETRY = Duration.ofSeconds(10);
    private static final int SECONDS_WORTH_A_REMINDER = 30;

    private Schedule() {}

    public static Instant deadline(Session session) {
        Timing timing = session.timing();
        return switch (session.phase()) {
            case OPEN -> timing.openedAt().plus(session.isSlow() ? Limits.SLOW_TURN : Limits.INVITATION);
            case PLAYING ->
                session.hasClock()
                        ? timing.clockFrom().plus(turn(session))
                        : timing.changedAt().plus(IDLE);
            default -> timing.changedAt().plus(UNSHOWN);
        };
    }

    /** The deadline that the turn began with, before any fresh clock. */
    public static Instant firstDeadline(Session session) {
        return session.timing().changedAt().plus(turn(session));
    }

    /** When the bot must next act on its own: to remind, forfeit, expire or announce. */
    public static Instant dueAt(Session session) {
        Timing timing = session.timing();
        if (timing.display() == Display.OWED) {
            // Exponential backoff.
            return timing.clockFrom().plus(FIRST_RETRY).plus(Duration.between(timing.changedAt(), timing.clockFrom()));
        }
        boolean reminds = session.hasClock()
                && turn(session).toSeconds() >= SECONDS_WORTH_A_REMINDER
                && timing.display() != Display.REMINDED;
        return reminds ? halfTime(session) : deadline(session);
    }

    public static Instant halfTime(Session session) {
        return session.timing().clockFrom().plusMillis(turn(session).toMillis() / 2);
    }

    /** Whether the other players have probably stopped watching the channel, after waiting that long for a move. */
    public static boolean needsPing(Session session, Duration waited) {
        long patienceMillis = Longs.constrainToRange(session.setup().seconds() * 500L, 20_000, 60_000);
        return session.isSlow() || (session.mode() != Mode.COMPUTER && waited.toMillis() > patienceMillis);
    }

    private static Duration turn(Session session) {
        if (session.timing().overtime() == Overtime.HOUR) {
            return LAST_HOUR;
        }
        Duration usual = Duration.ofSeconds(session.setup().seconds());
        boolean mayBeAway = session.timing().awaySeats().contains(session.game().turn())
                && session.game().isOpening();
        return mayBeAway ? Comparators.max(usual, LONGER_FIRST_TURN) : usual;
    }
}
