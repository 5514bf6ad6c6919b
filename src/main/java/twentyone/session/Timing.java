package twentyone.session;

import java.time.Instant;

/**
 * When things happened to a session, and what its players have been shown.
 *
 * @param changedAt when its position last changed
 * @param clockFrom when the turn's clock started, or when its result was last announced
 * @param awaySeat the seat of a sender who waited so long for their challenge to be accepted that they may have left
 */
public record Timing(Instant openedAt, Instant changedAt, Instant clockFrom, Display display, int awaySeat) {
    public static final int NOBODY_AWAY = -1;

    /** A placeholder until a new session is stored. */
    static final Timing UNSET = new Timing(Instant.EPOCH, Instant.EPOCH, Instant.EPOCH, Display.UNSEEN, NOBODY_AWAY);

    Timing startTurn(Instant now) {
        return new Timing(openedAt.equals(Instant.EPOCH) ? now : openedAt, now, clockFrom, display, awaySeat)
                .restartClock(now);
    }

    Timing restartClock(Instant now) {
        return new Timing(
                openedAt,
                changedAt,
                now,
                display == Display.OWED || display == Display.HIDDEN ? display : Display.UNSEEN,
                awaySeat);
    }

    Timing markAs(Display next) {
        return new Timing(openedAt, changedAt, clockFrom, next, awaySeat);
    }

    Timing withAwaySeat(int seat) {
        return new Timing(openedAt, changedAt, clockFrom, display, seat);
    }
}
