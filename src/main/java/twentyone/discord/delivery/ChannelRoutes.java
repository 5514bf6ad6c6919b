package twentyone.discord.delivery;

import static java.util.concurrent.CompletableFuture.failedFuture;

import jakarta.inject.Inject;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.requests.ErrorResponse;
import twentyone.discord.runtime.Failures;
import twentyone.discord.view.Draft;
import twentyone.session.Place;
import twentyone.session.Session;

/**
 * Chooses how to reach a channel when there is no interaction to answer: with the bot's own permissions, or else with
 * the token of a recent interaction.
 *
 * <p>Concurrency: it has no state, and both routes are thread-safe. The second is only tried once the first has failed.
 */
record ChannelRoutes(BotRoute bot, TokenRoute token, CommandMentions mentions) {

    @Inject
    ChannelRoutes {}

    /** Returns the id of the new message. */
    CompletableFuture<Long> post(Session session, Draft message) {
        Draft linked = mentions.link(message);
        Supplier<CompletableFuture<Long>> byToken = () -> token.post(session, linked);
        return bot.reaches(session) ? orElse(bot.post(session, linked), byToken) : byToken.get();
    }

    CompletableFuture<Long> edit(Session session, long message, Draft content) {
        Draft change = mentions.link(content);
        Supplier<CompletableFuture<Long>> byToken = () -> token.edit(message, change);
        return bot.reaches(session) && !token.isPrivate(message)
                ? orElse(bot.edit(session.place(), message, change), byToken)
                : byToken.get();
    }

    /** Notes that an interaction was answered with that board. Its token is kept if it may be needed later. */
    void answered(Session session, Message board, Supplier<InteractionHook> hook) {
        if (session.hasClock() || board.isEphemeral() || !bot.reaches(session)) {
            token.keep(session, board, hook.get());
            playedIn(session.place());
        }
    }

    /** Keeps the token of an interaction that was answered with something other than this session's board. */
    void keepToken(Session session, InteractionHook hook) {
        token.keep(session, hook);
    }

    void keepToken(Message card, InteractionHook hook) {
        token.keep(card, hook);
    }

    /** This only tidies up, so nothing waits for it, and a failure does not matter. */
    void shrinkCard(Place place, boolean withoutBot, long card, Draft change) {
        var unused = token.edit(card, change)
                .exceptionallyCompose(failure -> withoutBot ? failedFuture(failure) : bot.edit(place, card, change));
    }

    /** Someone has played here since Discord last refused a post, so the permissions may have changed. */
    void playedIn(Place place) {
        bot.allowPosts(place);
    }

    boolean hasOnlyTokens(Session session) {
        return !bot.reaches(session);
    }

    boolean canEdit(Session session, long message) {
        return bot.reaches(session) || token.owns(message);
    }

    boolean mayNotPost(Session session) {
        return bot.reaches(session) ? bot.mayNotPost(session.place()) : !token.reaches(session);
    }

    /** If both fail, the bot's failure is kept, because it says more about the cause. */
    private static CompletableFuture<Long> orElse(
            CompletableFuture<Long> byBot, Supplier<CompletableFuture<Long>> byToken) {
        return byBot.exceptionallyCompose(
                failure -> Failures.is(failure, ErrorResponse.UNKNOWN_CHANNEL, ErrorResponse.UNKNOWN_MESSAGE)
                        ? failedFuture(failure)
                        : byToken.get().exceptionallyCompose(also -> failedFuture(failure)));
    }
}
