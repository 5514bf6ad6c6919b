package twentyone.session;

import com.google.inject.AbstractModule;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Random;
import java.util.random.RandomGenerator;

/** Needs a {@link SessionStore} from another module. */
public final class SessionModule extends AbstractModule {
    private final Defaults defaults;

    public SessionModule(Defaults defaults) {
        this.defaults = defaults;
    }

    @Override
    protected void configure() {
        bind(Defaults.class).toInstance(defaults);
        // Whole milliseconds, as the store keeps them.
        bind(InstantSource.class).toInstance(InstantSource.tick(InstantSource.system(), Duration.ofMillis(1)));
        bind(RandomGenerator.class).toInstance(new Random());
    }
}
