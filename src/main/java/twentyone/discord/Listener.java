package twentyone.discord;

import jakarta.inject.Inject;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.interaction.GenericInteractionCreateEvent;
import net.dv8tion.jda.api.events.interaction.command.GenericCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.hooks.EventListener;

/** Hears everything from the gateway, on its thread. Commands and clicks skip the reflection of JDA's adapters. */
final class Listener implements EventListener {
    private final Router router;
    private final Gateway gateway;
    private final Departures departures;

    @Inject
    Listener(Router router, Gateway gateway, Departures departures) {
        this.router = router;
        this.gateway = gateway;
        this.departures = departures;
    }

    @Override
    public void onEvent(GenericEvent event) {
        if (event instanceof GenericCommandInteractionEvent || event instanceof ButtonInteractionEvent) {
            router.receive(new Input((GenericInteractionCreateEvent) event, System.nanoTime()));
        } else {
            gateway.onEvent(event);
            departures.onEvent(event);
        }
    }
}
