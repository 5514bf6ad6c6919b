package twentyone.discord.internal.delivery;

import static java.util.concurrent.CompletableFuture.failedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import net.dv8tion.jda.api.utils.messages.MessageEditData;
import twentyone.discord.internal.runtime.Failures;
import twentyone.session.Session;

/** Reaches a channel by an interaction's token, which needs no permission there, and lasts 15 minutes. */
@Singleton
final class TokenRoute implements ChannelRoute {
    private final Cache<Long, InteractionHook> newestBySession = shortLived();
    private final Cache<Long, InteractionHook> ownerByMessage = shortLived();

    @Inject
    TokenRoute() {}

    /** Takes the hook of the interaction that {@code message} is the answer to. */
    void keep(Session session, long message, InteractionHook hook) {
        newestBySession.put(session.id(), hook);
        ownerByMessage.put(message, hook);
    }

    @Override
    public CompletableFuture<Long> post(Session session, MessageCreateData message) {
        return send(newestBySession, session.id(), hook -> hook.sendMessage(message));
    }

    @Override
    public CompletableFuture<Long> edit(Session session, long message, MessageEditData change) {
        return send(ownerByMessage, message, hook -> hook.editOriginal(change));
    }

    private static CompletableFuture<Long> send(
            Cache<Long, InteractionHook> hooks, long key, Function<InteractionHook, RestAction<Message>> request) {
        InteractionHook hook = hooks.getIfPresent(key);
        if (hook == null) {
            return failedFuture(new IllegalStateException("There is no token"));
        }
        return request.apply(hook)
                .timeout(1, TimeUnit.MINUTES)
                .submit()
                .thenApply(Message::getIdLong)
                .whenComplete((message, failure) -> {
                    // Asking again with a token that was refused counts towards a ban.
                    if (failure != null && Failures.reason(failure) != ErrorResponse.SERVER_ERROR) {
                        hooks.asMap().remove(key, hook);
                    }
                });
    }

    private static Cache<Long, InteractionHook> shortLived() {
        return Caffeine.newBuilder()
                .expireAfterWrite(Duration.ofMinutes(14))
                .executor(Runnable::run)
                .build();
    }
}
