package twentyone.discord;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.interactions.InteractionHook;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.requests.RestAction;
import net.dv8tion.jda.api.utils.messages.MessageEditData;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.session.Session;

/** Answers an interaction with one request. A stored move is never rolled back: if that fails, its board is posted. */
final class Replies {
    private static final Logger LOG = LoggerFactory.getLogger(Replies.class);
    private static final Duration DISCORDS_LIMIT = Duration.ofSeconds(3);
    /** Allows for a response that is slow on its way back. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final Announcer announcer;

    @Inject
    Replies(Announcer announcer) {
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
        RestAction<InteractionHook> action = reply.kind() == Reply.Kind.EDIT
                ? ((ButtonInteractionEvent) input.event()).editMessage(MessageEditData.fromCreateData(reply.message()))
                : input.event().reply(reply.message()).setEphemeral(reply.kind() == Reply.Kind.PRIVATE);
        CompletableFuture<InteractionHook> sent = action.timeout(DISCORDS_LIMIT.toMillis(), TimeUnit.MILLISECONDS)
                .submit()
                .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        Session drawn = reply.session();
        if (drawn == null) {
            // Nothing depends on this reply, and in a deploy the other process has often been first.
            return sent.exceptionally(failure -> input.event().getHook());
        }
        return sent.thenApply(hook -> reply.kind() == Reply.Kind.EDIT
                        ? drawn.board()
                        : requireNonNull(hook.getCallbackResponse().getMessage())
                                .getIdLong())
                .exceptionallyCompose(failure -> findEarlierAnswer(input, failure))
                .thenApply(Optional::of)
                .exceptionally(failure -> Optional.empty())
                .thenCompose(message -> message.isPresent()
                        ? announcer.replied(drawn, message.get(), input.event().getToken())
                        : announcer.replyFailed(reply));
    }

    /** "Already acknowledged" may mean that our own first try got through, or that another process said "busy". */
    private static CompletableFuture<Long> findEarlierAnswer(Input input, Throwable failure) {
        if (Failures.reason(failure) != ErrorResponse.INTERACTION_ALREADY_ACKNOWLEDGED) {
            LOG.warn(
                    "A reply failed, so its board is being posted: {}",
                    Failures.unwrap(failure).toString());
            return CompletableFuture.failedFuture(failure);
        }
        return InteractionHook.from(input.event().getJDA(), input.event().getToken())
                .retrieveOriginal()
                .submit()
                .thenCompose(message -> message.isEphemeral()
                        ? CompletableFuture.failedFuture(failure)
                        : CompletableFuture.completedFuture(message.getIdLong()));
    }
}
