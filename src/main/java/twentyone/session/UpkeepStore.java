package twentyone.session;

import java.time.Instant;
import java.util.List;

/** What is asked of the store across all channels. Every method may throw {@link StoreException}. */
public interface UpkeepStore {
    record Due(Place place, long session) {}

    /** The live sessions whose {@link Schedule#dueAt} has come, earliest first. */
    List<Due> due(Instant now);

    /** The channels of a server that have live sessions. */
    List<Place> livePlaces(long server);

    int liveGames();

    /** Deletes some of what is no longer needed. Call it often: each call is kept short. */
    void prune(Instant now);
}
