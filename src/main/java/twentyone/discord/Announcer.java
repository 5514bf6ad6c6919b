package twentyone.discord;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import net.dv8tion.jda.api.requests.ErrorResponse;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.session.Mode;
import twentyone.session.Phase;
import twentyone.session.Session;

/** Gets boards into their channels where no reply can. */
@Singleton
final class Announcer {
    private static final Logger LOG = LoggerFactory.getLogger(Announcer.class);
    private static final CompletableFuture<Void> DONE = CompletableFuture.completedFuture(null);

    private final Callbacks callbacks;
    private final ChannelMessages messages;
    private final Tidier tidier;
    private final Backlog backlog;
    /** The newest interaction token of each timed game. One can post for 15 minutes, even where the bot may not. */
    private final Cache<Long, String> tokens = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMinutes(14))
            .executor(Runnable::run)
            .build();
    /** The sessions with a board on its way, which must not be sent a second time. */
    private final Set<Long> announcing = ConcurrentHashMap.newKeySet();

    @Inject
    Announcer(Callbacks callbacks, ChannelMessages messages, Tidier tidier, Backlog backlog) {
        this.callbacks = callbacks;
        this.messages = messages;
        this.tidier = tidier;
        this.backlog = backlog;
    }

    /** Shows a change that no interaction in its channel brought about. */
    void announce(Session session) {
        if (session.phase() == Phase.PLAYING || session.phase() == Phase.FINISHED) {
            backlog.track(post(Reply.post(session, SessionView.concerned(session))));
            return;
        }
        var unused = tidier.redraw(session)
                .exceptionallyCompose(failure ->
                        session.phase() == Phase.LAPSED && Failures.reason(failure) == ErrorResponse.UNKNOWN_MESSAGE
                                ? post(Reply.post(session, List.of()))
                                : DONE);
    }

    boolean isAnnouncing(long session) {
        return announcing.contains(session);
    }

    boolean canPostPromptly() {
        return messages.canPostPromptly();
    }

    /** The owed results that nobody else is sending. Each is the caller's until it is released. */
    List<Reply> takeOver(List<Session> owed) {
        return owed.stream()
                .filter(session -> announcing.add(session.id()))
                .map(session -> Reply.post(session, List.of()))
                .toList();
    }

    void release(Reply reply) {
        if (reply.session() != null && reply.session().isOwed()) {
            announcing.remove(reply.session().id());
        }
    }

    CompletableFuture<Void> replied(Session drawn, long message, String token) {
        if (drawn.hasClock()) {
            tokens.put(drawn.id(), token);
            messages.mayPostAgain(drawn.place());
        }
        // A tap against the computer has stored all that there is to know.
        return message == drawn.board() && drawn.mode() == Mode.COMPUTER ? DONE : tidier.shown(drawn, message);
    }

    CompletableFuture<Void> replyFailed(Reply board) {
        messages.mayPostAgain(requireNonNull(board.session()).place());
        return post(board);
    }

    CompletableFuture<Void> followUp(String token, Reply board) {
        return note(requireNonNull(board.session()), byToken(token, board));
    }

    /** Tries the channel, and then the newest token. If both fail, the session stays unseen or owed. */
    private CompletableFuture<Void> post(Reply board) {
        Session session = requireNonNull(board.session());
        announcing.add(session.id());
        // A game has one result, so Discord can drop the copy even when it is sent again after a crash.
        long nonce = session.phase() == Phase.FINISHED
                ? session.id()
                : UUID.randomUUID().getMostSignificantBits();
        CompletableFuture<Long> posted = messages.post(session.place(), board.message(), nonce)
                .exceptionallyCompose(failure -> {
                    String token = tokens.getIfPresent(session.id());
                    return token == null || Failures.reason(failure) == ErrorResponse.UNKNOWN_CHANNEL
                            ? CompletableFuture.failedFuture(failure)
                            : byToken(token, board);
                });
        return note(session, posted).whenComplete((done, failure) -> announcing.remove(session.id()));
    }

    private CompletableFuture<Long> byToken(String token, Reply board) {
        return callbacks.followUp(token, board.message()).whenComplete((message, failure) -> {
            if (failure != null && Failures.reason(failure) != ErrorResponse.SERVER_ERROR) {
                tokens.invalidate(requireNonNull(board.session()).id());
            }
        });
    }

    private CompletableFuture<Void> note(Session session, CompletableFuture<Long> posted) {
        return posted.thenApply(Optional::of)
                .exceptionally(failure -> {
                    LOG.warn(
                            "A board could not be shown in channel {}: {}",
                            session.place().channel(),
                            Failures.unwrap(failure).getMessage());
                    return Optional.empty();
                })
                .thenCompose(message ->
                        message.isPresent() ? tidier.shown(session, message.get()) : tidier.notShown(session));
    }
}
