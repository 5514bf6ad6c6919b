package twentyone.session;

import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * When things happened to a session, and what its players have been shown.
 *
 * @param changedAt when the turn began, or the session ended
 * @param clockFrom when the turn's clock last started, or when its result was last announced
 * @param joinedAt in a lobby, when each of its members joined
 * @param awaySeats the seats of those who waited so long for the game to begin that they may have left
 */
public record Timing(
        Instant openedAt,
        Instant changedAt,
        Instant clockFrom,
        Display display,
        Overtime overtime,
        List<Instant> joinedAt,
        List<Integer> awaySeats) {
    /** A placeholder until a new session is stored. */
    static final Timing UNSET = new Timing(
            Instant.EPOCH, Instant.EPOCH, Instant.EPOCH, Display.UNSEEN, Overtime.NONE, List.of(), List.of());

    Timing startTurn(Instant now) {
        return new Timing(
                        openedAt.equals(Instant.EPOCH) ? now : openedAt,
                        now,
                        clockFrom,
                        display,
                        overtime == Overtime.CALLED_OFF ? overtime : Overtime.NONE,
                        joinedAt,
                        awaySeats)
                .restartClock(now);
    }

    Timing restartClock(Instant now) {
        Display next = display == Display.OWED || display == Display.HIDDEN ? display : Display.UNSEEN;
        return new Timing(openedAt, changedAt, now, next, overtime, joinedAt, awaySeats);
    }

    Timing markAs(Display next) {
        return new Timing(openedAt, changedAt, clockFrom, next, overtime, joinedAt, awaySeats);
    }

    Timing withOvertime(Overtime next) {
        return new Timing(openedAt, changedAt, clockFrom, display, next, joinedAt, awaySeats);
    }

    Timing withWaiting(List<Instant> joined, List<Integer> away) {
        return new Timing(openedAt, changedAt, clockFrom, display, overtime, joined, away);
    }

    Timing shiftedBy(Duration shift) {
        return new Timing(
                openedAt.plus(shift),
                changedAt.plus(shift),
                clockFrom.plus(shift),
                display,
                overtime,
                joinedAt,
                awaySeats);
    }
}
