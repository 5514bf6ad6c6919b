package twentyone.discord.delivery;

import static java.util.concurrent.CompletableFuture.failedFuture;

import jakarta.inject.Inject;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.requests.ErrorResponse;
import twentyone.discord.runtime.Failures;
import twentyone.discord.runtime.Undeliverable;
import twentyone.discord.view.Draft;
import twentyone.session.Place;
import twentyone.session.Session;

/**
 * Chooses how to reach a channel other than by answering an interaction: with the bot's own permissions, or else with the
 * token of a recent interaction. The bot's own post comes first, also just after a tap. Others would see a follow-up to a
 * private message as a reply to one that could not be loaded.
 *
 * <p>Concurrency: it has no state, and both routes are thread-safe. The second is only tried once the first has failed.
 */
public record ChannelRoutes(BotRoute bot, TokenRoute token, CommandMentions mentions) {
    @Inject
    public ChannelRoutes {}

    /** Returns the id of the new message. Discord drops one whose nonce it has just seen. */
    CompletableFuture<Long> post(Audience audience, Draft message, long nonce) {
        Draft linked = mentions.link(message);
        Supplier<CompletableFuture<Long>> byToken = () -> token.post(audience, linked);
        return bot.reaches(audience)
                ? orElse(bot.post(audience.place(), linked, nonce, Pacer.Kind.BOARD), byToken)
                : byToken.get();
    }

    /** Always sent, even if an earlier post here was refused, because the permission may be back. */
    public CompletableFuture<Void> postDaily(Place place, Draft message, long nonce) {
        Draft linked = mentions.link(message);
        bot.allowPosts(place);
        return bot.post(place, linked, nonce, Pacer.Kind.DAILY_POST).thenAccept(id -> {
            if (linked.needsEditForNames()) {
                var unused = bot.edit(place, id, linked, Pacer.Kind.DAILY_POST);
            }
        });
    }

    CompletableFuture<Long> edit(Audience audience, long message, Draft content) {
        Draft change = mentions.link(content);
        Supplier<CompletableFuture<Long>> byToken = () -> token.edit(message, change);
        return bot.reaches(audience) && !token.isPrivate(message)
                ? orElse(bot.edit(audience.place(), message, change, Pacer.Kind.EDIT), byToken)
                : byToken.get();
    }

    /** Fails where the bot may not post, because there each board is an answer that refers to the one before. */
    CompletableFuture<?> delete(Audience audience, long message) {
        return bot.reaches(audience) && !bot.mayNotPost(audience.place())
                ? bot.delete(audience.place(), message)
                : failedFuture(new Undeliverable("the bot may not post there"));
    }

    /** Notes that an interaction was answered with that board. Its token is kept if it may be needed later. */
    void answered(Origin origin, Session session, Message board) {
        Audience audience = Audience.of(session);
        if (session.hasClock() || session.isSlow() || board.isEphemeral() || !bot.reaches(audience)) {
            token.keep(audience, board, origin.hook());
            heardFrom(origin);
        }
    }

    /** Prepares for a post that follows the answer to that interaction. */
    void follow(Origin origin, Audience audience) {
        token.keep(audience, origin.hook());
        heardFrom(origin);
    }

    /** Each interaction says what the bot may do there now. */
    void heardFrom(Origin origin) {
        if (origin.botMayPost()) {
            bot.allowPosts(origin.place());
        } else {
            bot.forbidPosts(origin.place());
        }
    }

    boolean hasOnlyTokens(Audience audience) {
        return !bot.reaches(audience);
    }

    boolean canEdit(Audience audience, long message) {
        return bot.reaches(audience) || token.owns(message);
    }

    boolean mayNotPost(Audience audience) {
        return bot.reaches(audience) ? bot.mayNotPost(audience.place()) : !token.reaches(audience);
    }

    /** If both fail, the bot's failure is kept, because it says more about the cause, unless it was not even tried. */
    private static CompletableFuture<Long> orElse(
            CompletableFuture<Long> byBot, Supplier<CompletableFuture<Long>> byToken) {
        return byBot.exceptionallyCompose(failure ->
                Failures.is(failure, ErrorResponse.UNKNOWN_CHANNEL, ErrorResponse.UNKNOWN_MESSAGE)
                        ? failedFuture(failure)
                        : byToken.get()
                                .exceptionallyCompose(also -> failedFuture(
                                        Failures.unwrap(failure) instanceof Undeliverable
                                                        || Failures.unwrap(also) instanceof TokenRoute.MadePrivate
                                                ? also
                                                : failure)));
    }
}
