package twentyone.discord;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import net.dv8tion.jda.api.events.interaction.command.GenericCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.session.Refusal;

/** Takes each interaction off the gateway's thread, and sees to it that it is answered. */
@Singleton
final class Router extends ListenerAdapter {
    private static final Logger LOG = LoggerFactory.getLogger(Router.class);

    private final Routes routes;
    private final Lanes lanes;
    private final Replies replies;

    @Inject
    Router(Routes routes, Lanes lanes, Replies replies) {
        this.routes = routes;
        this.lanes = lanes;
        this.replies = replies;
    }

    @Override
    public void onGenericCommandInteraction(GenericCommandInteractionEvent event) {
        receive(new Input(event));
    }

    @Override
    public void onButtonInteraction(ButtonInteractionEvent event) {
        receive(new Input(event));
    }

    private void receive(Input input) {
        var unused = lanes.run(input.place(), () -> replies.send(input, answer(input)));
    }

    private Reply answer(Input input) {
        try {
            return routes.handle(input);
        } catch (Refusal refusal) {
            return Reply.privately(RefusalView.draw(refusal, input.text()));
        } catch (RuntimeException bug) {
            LOG.error("A handler failed", bug);
            return Reply.privately(input.text().get("fault.bug"));
        }
    }
}
