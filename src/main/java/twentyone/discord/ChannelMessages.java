package twentyone.discord;

import jakarta.inject.Inject;
import java.util.List;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.messages.MessageEditBuilder;
import net.dv8tion.jda.internal.requests.RestActionImpl;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.session.Place;

/** Reaches a channel by its id. JDA's own methods need it cached, which DMs and archived threads are not. */
final class ChannelMessages {
    private static final Logger LOG = LoggerFactory.getLogger(ChannelMessages.class);

    private final Gateway gateway;

    @Inject
    ChannelMessages(Gateway gateway) {
        this.gateway = gateway;
    }

    void removeButtons(Place place, long message) {
        Route.CompiledRoute route =
                Route.Messages.EDIT_MESSAGE.compile(Long.toString(place.channel()), Long.toString(message));
        new RestActionImpl<Void>(
                        gateway.anyShard(),
                        route,
                        new MessageEditBuilder()
                                .setComponents()
                                .setAllowedMentions(List.of())
                                .build()
                                .toData())
                .queue(null, failure -> LOG.debug("An old board keeps its buttons: {}", failure.getMessage()));
    }
}
