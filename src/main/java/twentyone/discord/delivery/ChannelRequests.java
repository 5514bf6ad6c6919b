package twentyone.discord.delivery;

import jakarta.inject.Inject;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import net.dv8tion.jda.api.utils.messages.MessageEditData;
import net.dv8tion.jda.internal.requests.RestActionImpl;
import org.jspecify.annotations.Nullable;
import twentyone.discord.connection.Gateway;

/**
 * Requests to a channel by its id. JDA's public methods need the channel cached, which DMs and archived threads are
 * not, so this is the one class that uses JDA's internals. Check it when upgrading JDA.
 */
final class ChannelRequests {
    private final Gateway gateway;

    @Inject
    ChannelRequests(Gateway gateway) {
        this.gateway = gateway;
    }

    /** For a few minutes, Discord drops any other message that has the same nonce. */
    RestAction<Long> post(long channel, MessageCreateData message, long nonce) {
        return request(
                Route.Messages.SEND_MESSAGE.compile(Long.toString(channel)),
                message.toData().put("nonce", Long.toHexString(nonce)).put("enforce_nonce", true));
    }

    RestAction<Long> edit(long channel, long message, MessageEditData change) {
        return request(
                Route.Messages.EDIT_MESSAGE.compile(Long.toString(channel), Long.toString(message)), change.toData());
    }

    RestAction<Long> retrieve(long channel) {
        return request(Route.Channels.GET_CHANNEL.compile(Long.toString(channel)), null);
    }

    private RestAction<Long> request(Route.CompiledRoute route, @Nullable DataObject body) {
        return new RestActionImpl<>(
                gateway.anyShard(),
                route,
                body,
                (response, request) -> response.getObject().getLong("id"));
    }
}
