package twentyone.discord;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.utils.messages.MessageEditData;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.session.GameService;
import twentyone.session.Mode;
import twentyone.session.Phase;
import twentyone.session.Session;

/** Gets boards into their channels where no reply can, and leaves only the current board with buttons. */
@Singleton
final class Announcer {
    private static final Logger LOG = LoggerFactory.getLogger(Announcer.class);
    private static final CompletableFuture<Void> DONE = CompletableFuture.completedFuture(null);

    private final GameService games;
    private final Lanes lanes;
    private final Gateway gateway;
    private final ChannelMessages messages;
    private final Backlog backlog;
    /** The newest interaction token of each timed game. One can post for 15 minutes, even where the bot may not. */
    private final Cache<Long, String> tokens = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMinutes(14))
            .executor(Runnable::run)
            .build();

    private final Set<Long> announcing = ConcurrentHashMap.newKeySet();

    @Inject
    Announcer(GameService games, Lanes lanes, Gateway gateway, ChannelMessages messages, Backlog backlog) {
        this.games = games;
        this.lanes = lanes;
        this.gateway = gateway;
        this.messages = messages;
        this.backlog = backlog;
    }

    /** Shows a change that no interaction in its channel brought about. */
    void announce(Session session) {
        if (session.phase() == Phase.PLAYING || session.phase() == Phase.FINISHED) {
            backlog.track(post(Reply.post(session, SessionView.concerned(session))));
        } else {
            redraw(session);
        }
    }

    boolean isAnnouncing(Session session) {
        return announcing.contains(session.id());
    }

    /** Tries the channel, and then the newest token. If both fail, the session stays unseen. */
    CompletableFuture<Void> post(Reply board) {
        Session session = requireNonNull(board.session());
        announcing.add(session.id());
        CompletableFuture<Long> posted = messages.post(session.place(), board.message())
                .exceptionallyCompose(failure -> {
                    String token = tokens.getIfPresent(session.id());
                    return token == null || Failures.reason(failure) == ErrorResponse.UNKNOWN_CHANNEL
                            ? CompletableFuture.failedFuture(failure)
                            : byToken(token, board);
                });
        return note(session, posted).whenComplete((done, failure) -> announcing.remove(session.id()));
    }

    CompletableFuture<Void> followUp(String token, Reply board) {
        return note(requireNonNull(board.session()), byToken(token, board));
    }

    CompletableFuture<Void> replied(Session drawn, long message, String token) {
        if (drawn.hasClock()) {
            tokens.put(drawn.id(), token);
            messages.mayPostAgain(drawn.place());
        }
        // A tap against the computer has stored all that there is to know.
        return message == drawn.board() && drawn.mode() == Mode.COMPUTER ? DONE : shown(drawn, message);
    }

    private void redraw(Session session) {
        var unused = messages.edit(
                        session.place(),
                        session.board(),
                        MessageEditData.fromCreateData(Reply.edit(session).message()))
                .thenCompose(message -> shown(session, message));
    }

    private CompletableFuture<Long> byToken(String token, Reply board) {
        return InteractionHook.from(gateway.anyShard(), token)
                .sendMessage(board.message())
                .submit()
                .thenApply(Message::getIdLong)
                .whenComplete((message, failure) -> {
                    if (failure != null && Failures.reason(failure) != ErrorResponse.SERVER_ERROR) {
                        tokens.invalidate(requireNonNull(board.session()).id());
                    }
                });
    }

    private CompletableFuture<Void> note(Session session, CompletableFuture<Long> posted) {
        return posted.thenApply(Optional::of)
                .exceptionally(failure -> notShown(session, failure))
                .thenCompose(message -> message.isPresent() ? shown(session, message.get()) : DONE);
    }

    private Optional<Long> notShown(Session session, Throwable failure) {
        LOG.warn(
                "A board could not be shown in channel {}: {}",
                session.place().channel(),
                Failures.unwrap(failure).getMessage());
        if (session.isOwed()) {
            messages.removeButtons(session.place(), session.board());
        }
        return Optional.empty();
    }

    /** Replies arrive in any order, so the message that has just appeared may itself be the outdated one. */
    private CompletableFuture<Void> shown(Session drawn, long message) {
        return lanes.run(drawn.place(), () -> {
            Session live = games.shown(drawn, message).orElse(drawn);
            if (live.board() != message) {
                messages.removeButtons(drawn.place(), live.samePosition(drawn) ? live.board() : message);
            } else if (drawn.phase() == Phase.OPEN
                    && !live.phase().hasGame()
                    && !(live.samePosition(drawn) && live.members().equals(drawn.members()))) {
                // Of two edits to a lobby, the older may have landed last.
                redraw(live);
            }
        });
    }
}
