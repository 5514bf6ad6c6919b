package twentyone.service;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import twentyone.session.Display;
import twentyone.session.Overtime;
import twentyone.session.Schedule;
import twentyone.session.Session;
import twentyone.session.Timing;

/** A turn whose time has run out. Its player only loses if they could have moved. */
record LateTurn(Session session, Evidence evidence, Instant now) {
    /** After this long, the players of a quick game have gone, and a fresh clock would only run out on one of them. */
    private static final Duration LONGEST_BREAK = Duration.ofMinutes(10);

    /** Empty while it is too early to tell. */
    Optional<Session> settle() {
        return switch (evidence.findOut().apply(session)) {
            case UNKNOWN -> Optional.empty();
            case SHUT -> Optional.of(session.close());
            case OPEN -> Optional.of(session.isSlow() ? settleSlow() : settleQuick());
        };
    }

    /** For a board that has not appeared in time: a fresh clock, until it is clear that it never will. */
    static Session showAgain(Session session, Instant now) {
        Timing timing = session.timing();
        // A slow board is tried once more after that, because the bot may have been away for all of it.
        boolean isHopeless = session.isSlow()
                ? !timing.clockFrom().isBefore(timing.changedAt().plus(Schedule.UNSHOWN))
                : now.isAfter(timing.changedAt().plus(Schedule.IDLE));
        return isHopeless ? session.close() : session.restartClock(now);
    }

    private Session settleQuick() {
        Instant botCameBack = evidence.lastInterruption();
        if (botCameBack.isAfter(session.timing().clockFrom())) {
            return botCameBack.isAfter(Schedule.firstDeadline(session).plus(LONGEST_BREAK))
                    ? session.callOff()
                    : session.restartClock(now);
        }
        return sawBoard() ? session.forfeit() : showAgain(session, now);
    }

    private Session settleSlow() {
        if (!sawBoard()) {
            return showAgain(session, now);
        }
        boolean metOutage = evidence.lastOutage().isAfter(session.timing().clockFrom());
        boolean ranOutInOutage = evidence.lastOutage().isAfter(Schedule.deadline(session));
        return switch (session.timing().overtime()) {
            case NONE -> metOutage ? session.extend(Overtime.DAY, now) : session.forfeit();
            case DAY -> ranOutInOutage ? session.extend(Overtime.HOUR, now) : session.forfeit();
            case HOUR, CALLED_OFF -> ranOutInOutage ? session.callOff() : session.forfeit();
        };
    }

    private boolean sawBoard() {
        return session.timing().display() != Display.UNSEEN;
    }
}
