package twentyone.session;

import com.google.inject.AbstractModule;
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
        bind(RandomGenerator.class).toInstance(new Random());
    }
}
