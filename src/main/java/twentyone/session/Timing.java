package twentyone.session;

import java.time.Instant;

/**
 * When things happened to a session, and what its players have been shown.
 *
 * @param changedAt when its position last changed
 * @param clockFrom when the turn's clock started, or when its result was last announced
 */
public record Timing(Instant openedAt, Instant changedAt, Instant clockFrom, Display display) {

    /** A placeholder until a new session is stored. */
    static final Timing UNSET = new Timing(Instant.EPOCH, Instant.EPOCH, Instant.EPOCH, Display.UNSEEN);

    Timing startTurn(Instant now) {
        return new Timing(openedAt.equals(Instant.EPOCH) ? now : openedAt, now, clockFrom, display).restartClock(now);
    }

    Timing restartClock(Instant now) {
        return new Timing(
                openedAt,
                changedAt,
                now,
                display == Display.OWED || display == Display.HIDDEN ? display : Display.UNSEEN);
    }

    Timing markAs(Display next) {
        return new Timing(openedAt, changedAt, clockFrom, next);
    }
}
