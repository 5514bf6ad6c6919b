package twentyone.discord.delivery;

import static java.util.concurrent.CompletableFuture.failedFuture;

import jakarta.inject.Inject;
import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import net.dv8tion.jda.api.utils.messages.MessageEditData;
import twentyone.discord.runtime.Failures;
import twentyone.session.Place;
import twentyone.session.Session;

/** Picks the way to a channel: the bot's own routes, and where those fail, an interaction's token. */
final class ChannelRoutes implements ChannelRoute {
    private static final Set<ErrorResponse> GONE =
            EnumSet.of(ErrorResponse.UNKNOWN_CHANNEL, ErrorResponse.UNKNOWN_MESSAGE);

    private final BotRoute bot;
    private final TokenRoute token;
    private final CommandMentions mentions;

    @Inject
    ChannelRoutes(BotRoute bot, TokenRoute token, CommandMentions mentions) {
        this.bot = bot;
        this.token = token;
        this.mentions = mentions;
    }

    @Override
    public CompletableFuture<Long> post(Session session, MessageCreateData message) {
        MessageCreateData linked = mentions.link(message);
        return bot.reaches(session) ? either(route -> route.post(session, linked)) : token.post(session, linked);
    }

    @Override
    public CompletableFuture<Long> edit(Session session, long message, MessageEditData change) {
        return bot.reaches(session) && !token.isPrivate(message)
                ? either(route -> route.edit(session, message, change))
                : token.edit(session, message, change);
    }

    CompletableFuture<Long> edit(Session session, long message, MessageCreateData whole) {
        return edit(session, message, MessageEditData.fromCreateData(mentions.link(whole)));
    }

    /** Notes that an interaction was answered with that board. Its token is kept wherever it may be needed. */
    void answered(Session session, Message board, InteractionHook hook) {
        if (session.hasClock() || board.isEphemeral() || !bot.reaches(session)) {
            token.keep(session, board, hook);
            playedIn(session.place());
        }
    }

    /** Someone has played here since the last refusal, so the permissions may have changed. */
    void playedIn(Place place) {
        bot.forgetRefusal(place);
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

    /** If both fail, the first failure says more about why. */
    private CompletableFuture<Long> either(Function<ChannelRoute, CompletableFuture<Long>> request) {
        return request.apply(bot)
                .exceptionallyCompose(failure -> GONE.contains(Failures.reason(failure))
                        ? failedFuture(failure)
                        : request.apply(token).exceptionallyCompose(also -> failedFuture(failure)));
    }
}
