package twentyone.console;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import twentyone.session.ChannelState;
import twentyone.session.Overrides;
import twentyone.session.Place;
import twentyone.session.Rivalry;
import twentyone.session.Session;
import twentyone.session.SessionStore;

/** Holds the one channel of a terminal for as long as the process lives. */
@Singleton
final class MemoryStore implements SessionStore {
    private ChannelState state = new ChannelState(ConsoleGame.PLACE, 0, List.of());

    @Inject
    MemoryStore() {}

    @Override
    public ChannelState load(Place place) {
        return state;
    }

    @Override
    public Optional<Session> find(long id) {
        return state.find(id);
    }

    @Override
    public Saved save(ChannelState before, Session session, long request) {
        state = before.with(session);
        return Saved.DONE;
    }

    @Override
    public boolean claim(long request) {
        return true;
    }

    @Override
    public List<Session> unaccepted(long server, long host, Instant since) {
        return List.of();
    }

    @Override
    public Optional<Rivalry> rivalry(long server, long member, long rival) {
        return Optional.empty();
    }

    @Override
    public Overrides settings(long server) {
        return Overrides.NONE;
    }
}
