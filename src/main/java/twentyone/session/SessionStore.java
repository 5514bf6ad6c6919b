package twentyone.session;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** Where sessions are kept. Every method may throw {@link StoreException}. */
public interface SessionStore {
    enum Saved {
        DONE,
        /** The channel has changed since that state was loaded. */
        CONFLICT,
        /** The request has already been stored. */
        REPEAT
    }

    /** Stands for the request of a change that no member asked for. */
    long UPKEEP = 0;

    ChannelState load(Place place);

    /** Any session, live or not. */
    Optional<Session> find(long id);

    /**
     * Stores a new or changed session, provided that its channel is still in the given state. The same transaction
     * holds what follows from it: the lot of a duel that begins, the games that it {@linkplain ChannelState#displacedBy displaces}, and the records of a game that ends.
     */
    Saved save(ChannelState state, Session session, long request);

    /** Notes a newer message that shows a session which is no longer live. A store that keeps none need not. */
    default void noteLastBoard(long id, long message) {}

    /** Notes a request that is being refused. False if some process has already stored or refused it. */
    boolean claim(long request);

    /** The challenges by a member in a {@linkplain Place#community community}, since then, that have not been accepted. */
    List<Session> unaccepted(long community, long host, Instant since);

    /** Empty until the two have begun a duel in that community. */
    Optional<Rivalry> rivalry(long community, long member, long rival);

    /** The points that a member has scored on that day, against everyone. A store that keeps none has none. */
    default int pointsOn(LocalDate day, long community, long member) {
        return 0;
    }

    Overrides settings(long server);
}
