package twentyone.discord.delivery;

import java.util.concurrent.CompletableFuture;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import net.dv8tion.jda.api.utils.messages.MessageEditData;
import twentyone.session.Session;

/** A way to reach a session's channel other than by answering. Both methods give the id of the message. */
interface ChannelRoute {
    CompletableFuture<Long> post(Session session, MessageCreateData message);

    CompletableFuture<Long> edit(Session session, long message, MessageEditData change);
}
