package twentyone.service;

import java.time.Instant;
import java.util.function.Function;

/**
 * What the bot knows about whether the players in one channel could move.
 *
 * @param lastInterruption the last time that they could not, however briefly
 * @param lastOutage the same without routine reconnects, which take less than 30 seconds
 * @param channelSince how things have stood since a deadline. If that is not known, asking has the bot find out.
 */
public record Evidence(Instant lastInterruption, Instant lastOutage, Function<Instant, Channel> channelSince) {
    public enum Channel {
        /** A move may still be on its way, or Discord may be down. */
        UNKNOWN,
        /** Every move from before the deadline has arrived, and Discord has answered a request since. */
        OPEN,
        /** It is deleted, or a locked thread. */
        SHUT
    }
}
