package twentyone.discord.delivery;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.failedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.requests.RestAction;
import twentyone.discord.runtime.Failures;
import twentyone.discord.runtime.Undeliverable;
import twentyone.discord.view.Draft;

/**
 * Reaches a channel with the tokens of recent interactions. They need no permission there, and are never stored.
 *
 * <p>Concurrency: the caches are thread-safe and hold immutable lists. A follow-up is taken from a token's allowance
 * atomically before it is sent, so two threads cannot both use the last one.
 */
@Singleton
final class TokenRoute {
    /** Discord makes a message private where the member may not post, or may not use external apps. */
    static final class MadePrivate extends Undeliverable {
        final String messageId;

        MadePrivate(String messageId) {
            super("Discord made it private");
            this.messageId = messageId;
        }
    }

    /** Discord's 15 minutes, minus a safety margin. */
    private static final Duration LIFETIME = Duration.ofMinutes(14).plusSeconds(30);

    private static final int FOLLOW_UPS = 5;
    private static final int KEPT_FOR_A_SESSION = 4;

    /**
     * JDA does not track the expiry of a hook made from a token, and requests with an expired one count towards a ban.
     */
    static final class InteractionToken {
        final InteractionHook hook;
        final Instant expiry;
        final AtomicInteger followUpsLeft = new AtomicInteger(FOLLOW_UPS);
        volatile boolean refused;

        InteractionToken(InteractionHook hook, Instant expiry) {
            this.hook = hook;
            this.expiry = expiry;
        }
    }

    /** The token that can edit a message, and the name that the message has in its requests. */
    private record Owner(InteractionToken token, String reference, boolean isPrivate) {}

    private final Cache<Long, List<InteractionToken>> newestFirstBySession = shortLived();
    private final Cache<Long, Owner> ownerByMessage = shortLived();
    private final InstantSource clock;

    @Inject
    TokenRoute(InstantSource clock) {
        this.clock = clock;
    }

    /** Returns the message's id. */
    static long requireSeenBy(Audience audience, Message board) {
        if (audience.misses(board)) {
            throw new MadePrivate(board.getId());
        }
        return board.getIdLong();
    }

    /** Keeps the token of the interaction that {@code board} answered. That token can also edit the board. */
    void keep(Audience audience, Message board, InteractionHook hook) {
        ownerByMessage.put(board.getIdLong(), new Owner(keep(audience, hook), "@original", board.isEphemeral()));
    }

    InteractionToken keep(Audience audience, InteractionHook hook) {
        InteractionToken token = new InteractionToken(hook, clock.instant().plus(LIFETIME));
        newestFirstBySession
                .asMap()
                .merge(
                        audience.subject(),
                        List.of(token),
                        (older, newest) -> Stream.concat(newest.stream(), older.stream())
                                .limit(KEPT_FOR_A_SESSION)
                                .toList());
        return token;
    }

    boolean reaches(Audience audience) {
        return !validTokens(audience).isEmpty();
    }

    boolean owns(long message) {
        return owner(message).isPresent();
    }

    /** The bot's own routes cannot find a private message. */
    boolean isPrivate(long message) {
        Owner owner = ownerByMessage.getIfPresent(message);
        return owner != null && owner.isPrivate();
    }

    CompletableFuture<Long> post(Audience audience, Draft message) {
        for (InteractionToken token : validTokens(audience)) {
            if (token.followUpsLeft.getAndDecrement() > 0) {
                return send(token, message.asNew(token.hook::sendMessage).setEphemeral(audience.isPrivate()))
                        .thenApply(posted -> {
                            ownerByMessage.put(
                                    posted.getIdLong(), new Owner(token, posted.getId(), posted.isEphemeral()));
                            if (audience.misses(posted)) {
                                // This token's other follow-ups would be private too.
                                token.followUpsLeft.set(0);
                            }
                            return requireSeenBy(audience, posted);
                        });
            }
        }
        return noToken();
    }

    CompletableFuture<Long> edit(long message, Draft change) {
        return owner(message)
                .map(owner -> send(
                                owner.token(),
                                change.asEdit(
                                        content -> owner.token().hook.editMessageById(owner.reference(), content)))
                        .thenApply(Message::getIdLong))
                .orElseGet(TokenRoute::noToken);
    }

    private Optional<Owner> owner(long message) {
        return Optional.ofNullable(ownerByMessage.getIfPresent(message)).filter(owner -> isValid(owner.token()));
    }

    private List<InteractionToken> validTokens(Audience audience) {
        return requireNonNullElse(newestFirstBySession.getIfPresent(audience.subject()), List.<InteractionToken>of())
                .stream()
                .filter(this::isValid)
                .toList();
    }

    private boolean isValid(InteractionToken token) {
        return !token.refused && clock.instant().isBefore(token.expiry);
    }

    private static CompletableFuture<Message> send(InteractionToken token, RestAction<Message> request) {
        return request.timeout(1, TimeUnit.MINUTES).submit().whenComplete((message, failure) -> {
            if (failure == null || Failures.is(failure, ErrorResponse.SERVER_ERROR, ErrorResponse.UNKNOWN_MESSAGE)) {
                return;
            }
            if (Failures.is(failure, ErrorResponse.MAX_FOLLOW_UP_MESSAGES_HIT)) {
                token.followUpsLeft.set(0);
            } else if (Failures.unwrap(failure) instanceof ErrorResponseException) {
                token.refused = true;
            }
        });
    }

    private static CompletableFuture<Long> noToken() {
        return failedFuture(new Undeliverable("no interaction there is recent enough"));
    }

    private static <V> Cache<Long, V> shortLived() {
        return Caffeine.newBuilder()
                .expireAfterWrite(LIFETIME)
                .maximumSize(50_000)
                .executor(Runnable::run)
                .build();
    }
}
