package twentyone.store;

import com.google.inject.AbstractModule;
import twentyone.puzzle.PuzzleStore;
import twentyone.session.PrivacyStore;
import twentyone.session.RecordStore;
import twentyone.session.SessionStore;
import twentyone.session.UpkeepStore;

/** Keeps everything in a database, which stays the caller's to close. */
public final class StoreModule extends AbstractModule {
    private final Database database;

    public StoreModule(Database database) {
        this.database = database;
    }

    @Override
    protected void configure() {
        bind(Database.class).toInstance(database);
        bind(SessionStore.class).to(SqlSessionStore.class);
        bind(UpkeepStore.class).to(SqlUpkeepStore.class);
        bind(RecordStore.class).to(SqlRecordStore.class);
        bind(PrivacyStore.class).to(SqlPrivacyStore.class);
        bind(PuzzleStore.class).to(SqlPuzzleStore.class);
    }
}
