package twentyone.session;

import java.util.Optional;

/** Where sessions are kept. Every method may throw {@link StoreException}. */
public interface SessionStore {
    enum Saved {
        DONE,
        /** The channel has changed since that state was loaded. */
        CONFLICT
    }

    ChannelState load(Place place);

    /** Any session, live or not. */
    Optional<Session> find(long id);

    /** Stores a new or changed session in one transaction, provided that its channel is still in the given state. */
    Saved save(ChannelState state, Session session);
}
