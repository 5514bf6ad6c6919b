package twentyone.session;

import java.time.Instant;

/**
 * When things happened to a session, and what its players have been shown.
 *
 * @param changedAt when its position last changed
 * @param clockFrom when the turn's clock started, or when its result was last announced
 */
public record Timing(Instant openedAt, Instant changedAt, Instant clockFrom, Display display) {
    /** The names are stored, so they never change. */
    public enum Display {
        /** No board with this clock is known to have appeared in time, so nobody can lose on it. */
        UNSEEN,
        SEEN,
        REMINDED,
        /** The game ended without an interaction to answer, and its result is still to be announced. */
        OWED,
        /** As {@link #OWED}, but the bot may not post there, so the result waits for a player's next command. */
        PARKED
    }

    /** Stands in until a new session is stored. */
    static final Timing UNSET = new Timing(Instant.EPOCH, Instant.EPOCH, Instant.EPOCH, Display.UNSEEN);

    Timing moved(Instant now) {
        return new Timing(openedAt.equals(Instant.EPOCH) ? now : openedAt, now, clockFrom, display).freshClock(now);
    }

    Timing freshClock(Instant now) {
        return new Timing(openedAt, changedAt, now, display == Display.OWED ? display : Display.UNSEEN);
    }

    Timing with(Display next) {
        return new Timing(openedAt, changedAt, clockFrom, next);
    }
}
