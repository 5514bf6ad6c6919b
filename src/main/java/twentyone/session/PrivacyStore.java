package twentyone.session;

import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Takes members and servers out of the store. Every method may throw {@link StoreException}. */
public interface PrivacyStore {
    /** The channels in which a live session names the member. */
    List<Place> livePlacesOf(long member);

    /** Blanks the member's seats, and deletes their records and the games in DMs that are nobody else's. */
    void forget(long member);

    /** Every server that anything is stored for, and whether it is noted as having removed the bot. */
    Map<Long, Boolean> servers();

    void noteRemoval(long server, Instant when);

    void noteReturn(long server);

    List<Long> removedBefore(Instant time);

    /** Deletes some of a server's data, and last of all the note of its removal. Each call is kept short. */
    void purge(long server);
}
