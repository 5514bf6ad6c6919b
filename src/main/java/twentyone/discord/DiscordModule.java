package twentyone.discord;

import com.google.inject.AbstractModule;
import io.micrometer.core.instrument.MeterRegistry;
import twentyone.discord.command.CommandModule;
import twentyone.discord.runtime.Lanes;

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
        bind(Lanes.class).toInstance(new Lanes(capacity.lanes()));
        install(new CommandModule());
    }
}
