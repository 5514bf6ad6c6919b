package twentyone.discord;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Inject;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.utils.messages.MessageEditData;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.session.GameService;
import twentyone.session.Session;

/** Answers an interaction with one request. Deferring would take two, and pings nobody. */
final class Replies {
    private static final Logger LOG = LoggerFactory.getLogger(Replies.class);

    private final GameService games;
    private final Lanes lanes;
    private final ChannelMessages messages;

    @Inject
    Replies(GameService games, Lanes lanes, ChannelMessages messages) {
        this.games = games;
        this.lanes = lanes;
        this.messages = messages;
    }

    void send(Input input, Reply reply) {
        RestAction<InteractionHook> action = reply.kind() == Reply.Kind.EDIT
                ? ((ButtonInteractionEvent) input.event()).editMessage(MessageEditData.fromCreateData(reply.message()))
                : input.event().reply(reply.message()).setEphemeral(reply.kind() == Reply.Kind.PRIVATE);
        action.queue(
                hook -> {
                    Session drawn = reply.session();
                    if (drawn != null && reply.kind() == Reply.Kind.POST && hook.hasCallbackResponse()) {
                        long message = requireNonNull(hook.getCallbackResponse().getMessage())
                                .getIdLong();
                        var unused = lanes.run(drawn.place(), () -> retireOthers(drawn, message));
                    }
                },
                failure -> LOG.warn("A reply failed: {}", failure.getMessage()));
    }

    private void retireOthers(Session drawn, long message) {
        Session live = games.shown(drawn, message).orElse(drawn);
        if (live.board() != message && live.board() != 0) {
            messages.removeButtons(drawn.place(), live.samePosition(drawn) ? live.board() : message);
        }
    }
}
