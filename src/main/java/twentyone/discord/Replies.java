package twentyone.discord;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import net.dv8tion.jda.api.requests.ErrorResponse;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.session.Session;

/** Answers an interaction with one request. A stored move is never rolled back: if that fails, its board is posted. */
final class Replies {
    private static final Logger LOG = LoggerFactory.getLogger(Replies.class);
    private final Callbacks callbacks;
    private final Announcer announcer;

    @Inject
    Replies(Callbacks callbacks, Announcer announcer) {
        this.callbacks = callbacks;
        this.announcer = announcer;
    }

    /** The first answer is the reply, and the others follow it. */
    CompletableFuture<?> send(Input input, List<Reply> answers) {
        if (answers.isEmpty()) {
            return CompletableFuture.completedFuture(answers);
        }
        CompletableFuture<?> sent = reply(input, answers.get(0));
        for (Reply later : answers.subList(1, answers.size())) {
            sent = sent.thenCompose(done -> announcer.followUp(input.event().getToken(), later));
        }
        return sent.whenComplete((done, failure) -> answers.forEach(announcer::release));
    }

    private CompletableFuture<?> reply(Input input, Reply reply) {
        CompletableFuture<Long> sent = callbacks.answer(input, reply);
        Session drawn = reply.session();
        if (drawn == null) {
            // Nothing depends on this reply, and in a deploy the other process has often been first.
            return sent.exceptionally(failure -> 0L);
        }
        String token = input.event().getToken();
        return sent.thenApply(message -> Optional.of(reply.kind() == Reply.Kind.EDIT ? drawn.board() : message))
                // That may be our own first try, whose response was lost, or another process saying "busy".
                .exceptionallyCompose(
                        failure -> Failures.reason(failure) == ErrorResponse.INTERACTION_ALREADY_ACKNOWLEDGED
                                ? callbacks.publicAnswer(token)
                                : CompletableFuture.failedFuture(failure))
                .exceptionally(failure -> {
                    LOG.warn(
                            "A reply failed, so its board is being posted: {}",
                            Failures.unwrap(failure).getMessage());
                    return Optional.empty();
                })
                .thenCompose(message -> message.isPresent()
                        ? announcer.replied(drawn, message.get(), token)
                        : announcer.replyFailed(reply));
    }
}
