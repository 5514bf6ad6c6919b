package twentyone.discord;

import com.google.inject.AbstractModule;
import com.google.inject.TypeLiteral;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Optional;
import twentyone.discord.connection.DiscordApi;
import twentyone.discord.connection.Shards;

/** Binds what the bot needs. With no {@code shards}, it runs as many as Discord recommends. */
public final class DiscordModule extends AbstractModule {
    private final DiscordApi api;

    private final Optional<Shards> shards;
    private final MeterRegistry meters;

    public DiscordModule(DiscordApi api, Optional<Shards> shards, MeterRegistry meters) {
        this.api = api;
        this.shards = shards;
        this.meters = meters;
    }

    @Override
    protected void configure() {
        bind(DiscordApi.class).toInstance(api);
        bind(new TypeLiteral<Optional<Shards>>() {}).toInstance(shards);
        bind(MeterRegistry.class).toInstance(meters);
    }
}
