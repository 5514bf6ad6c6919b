package twentyone.service;

import com.google.inject.AbstractModule;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Random;
import java.util.random.RandomGenerator;
import twentyone.db.Database;
import twentyone.session.DiscordTime;
import twentyone.settings.Defaults;

/** Binds what the services need. The caller still has to close the database. */
public final class ServiceModule extends AbstractModule {
    private final Database database;
    private final Defaults defaults;

    public ServiceModule(Database database, Defaults defaults) {
        this.database = database;
        this.defaults = defaults;
    }

    @Override
    protected void configure() {
        bind(Database.class).toInstance(database);
        bind(Defaults.class).toInstance(defaults);
        // Whole milliseconds, so that a time is the same after it has been stored.
        bind(InstantSource.class).toInstance(InstantSource.tick(InstantSource.system(), Duration.ofMillis(1)));
        bind(DiscordTime.class).toInstance(new DiscordTime(System::nanoTime));
        bind(RandomGenerator.class).toInstance(new Random());
    }
}
