package twentyone.service;

import java.time.Instant;
import java.util.function.Function;
import twentyone.session.Session;

/**
 * What the bot knows about whether the players in one channel could move.
 *
 * @param lastInterruption the last time that they could not, however briefly
 * @param lastOutage the same without routine reconnects, which take less than 30 seconds
 * @param findOut how the channel of a late turn stands. What is not known yet, it asks Discord, for a later call.
 */
public record Evidence(Instant lastInterruption, Instant lastOutage, Function<Session, Channel> findOut) {
    public enum Channel {
        /** A move may still be on its way, or Discord may be down. */
        UNKNOWN,
        /** Every move from before the deadline has arrived, and Discord has answered a request since. */
        OPEN,
        /** It is deleted or a locked thread, or its server has removed the bot since the game began. */
        SHUT
    }
}
