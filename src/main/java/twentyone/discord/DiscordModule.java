package twentyone.discord;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;

/** Plays on Discord. */
public final class DiscordModule extends AbstractModule {
    private final DiscordApi api;

    private final Capacity capacity;
    private final MeterRegistry meters;

    public DiscordModule(DiscordApi api, Capacity capacity, MeterRegistry meters) {
        this.api = api;
        this.capacity = capacity;
        this.meters = meters;
    }

    @Override
    protected void configure() {
        bind(DiscordApi.class).toInstance(api);
        bind(Capacity.class).toInstance(capacity);
        bind(MeterRegistry.class).toInstance(meters);
    }

    @Provides
    @Singleton
    static Routes routes(
            PlayHandlers play,
            InvitationHandlers invitations,
            RecordHandlers records,
            PrivacyHandlers privacy,
            HelpHandlers help,
            AdminHandlers admin) {
        Routes routes = new Routes();
        play.addTo(routes);
        invitations.addTo(routes);
        records.addTo(routes);
        help.addTo(routes);
        privacy.addTo(routes);
        admin.addTo(routes);
        return routes;
    }
}
