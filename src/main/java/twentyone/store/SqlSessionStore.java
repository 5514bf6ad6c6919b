package twentyone.store;

import jakarta.inject.Inject;
import java.util.Optional;
import twentyone.session.ChannelState;
import twentyone.session.Place;
import twentyone.session.Session;
import twentyone.session.SessionStore;

final class SqlSessionStore implements SessionStore {
    private final Database database;

    @Inject
    SqlSessionStore(Database database) {
        this.database = database;
    }

    @Override
    public ChannelState load(Place place) {
        return database.read(sql -> {
            // The revision comes first: should the sessions be newer than it, a save conflicts and does no harm.
            long revision = sql.select("SELECT revision FROM channel WHERE id = ?", place.channel())
                    .mapTo(long.class)
                    .findOne()
                    .orElse(0L);
            return new ChannelState(
                    place, revision, SessionRows.select(sql, "live = 1 AND channel_id = ?", place.channel()));
        });
    }

    @Override
    public Optional<Session> find(long id) {
        return database.read(
                sql -> SessionRows.select(sql, "id = ?", id).stream().findFirst());
    }

    @Override
    public Saved save(ChannelState state, Session session) {
        return database.transaction(sql -> {
            int advanced =
                    sql.execute("""
                    INSERT INTO channel (id, server_id, revision) VALUES (?, ?, ?)
                    ON CONFLICT (id) DO UPDATE SET revision = excluded.revision
                    WHERE channel.revision = excluded.revision - 1""", state.place().channel(), state.place().server(), state.revision() + 1);
            if (advanced == 0) {
                return Saved.CONFLICT;
            }
            SessionRows.write(sql, state.find(session.id()), session);
            return Saved.DONE;
        });
    }
}
