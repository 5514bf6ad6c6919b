package twentyone.discord;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Function;
import java.util.function.Supplier;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.UserContextInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.utils.TimeUtil;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.db.Database;
import twentyone.db.DatabaseException;
import twentyone.discord.command.CommandTable;
import twentyone.discord.command.Handler;
import twentyone.discord.command.Input;
import twentyone.discord.delivery.Boards;
import twentyone.discord.delivery.Replies;
import twentyone.discord.delivery.Reply;
import twentyone.discord.runtime.Backlog;
import twentyone.discord.runtime.Failures;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.runtime.Meters;
import twentyone.discord.runtime.Meters.Outcome;
import twentyone.discord.runtime.Uptime;
import twentyone.discord.view.NoticeView;
import twentyone.discord.view.Pings;
import twentyone.discord.view.RefusalView;
import twentyone.privacy.Privacy;
import twentyone.service.ShownBoards;
import twentyone.session.DiscordTime;
import twentyone.session.Reason;
import twentyone.session.Refusal;
import twentyone.session.Session;

/** Where commands and taps come in. It runs each one's handler on a lane, and sees that it is answered exactly once. */
@Singleton
@SuppressWarnings("FutureReturnValueIgnored") // every nested future is joined by thenCompose
final class InteractionListener extends ListenerAdapter {
    private static final Logger LOG = LoggerFactory.getLogger(InteractionListener.class);

    private static final int BUSY_BACKLOG = 3000;

    /** With this much waiting, even "busy" would be too late to be shown. */
    private static final int HOPELESS_BACKLOG = 10_000;

    /** The refusals that may just mean that the tapped board was out of date. */
    private static final Set<Reason> MISTIMED =
            EnumSet.of(Reason.OUTDATED_BOARD, Reason.GAME_OVER, Reason.INVITATION_CLOSED, Reason.NOT_YOUR_TURN);

    private final CommandTable table;
    private final Lanes lanes;
    private final Database database;
    private final Replies replies;
    private final Boards boards;
    private final ShownBoards shown;
    private final Privacy privacy;
    private final Backlog backlog;
    private final Uptime uptime;
    private final Meters meters;
    private final DiscordTime time;

    /** The database catches a repeated move. This also catches repeats of input that stores nothing. */
    private final Cache<Long, Boolean> recent = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofSeconds(5))
            .executor(Runnable::run)
            .build();

    private volatile boolean closed;

    @Inject
    InteractionListener(
            CommandTable table,
            Lanes lanes,
            Database database,
            Replies replies,
            Boards boards,
            ShownBoards shown,
            Privacy privacy,
            Backlog backlog,
            Uptime uptime,
            Meters meters,
            DiscordTime time) {
        this.table = table;
        this.lanes = lanes;
        this.database = database;
        this.replies = replies;
        this.boards = boards;
        this.shown = shown;
        this.privacy = privacy;
        this.backlog = backlog;
        this.uptime = uptime;
        this.meters = meters;
        this.time = time;
    }

    @Override
    public void onSlashCommandInteraction(SlashCommandInteractionEvent event) {
        receive(Input.of(event), table.forCommand(event.getFullCommandName()));
    }

    @Override
    public void onUserContextInteraction(UserContextInteractionEvent event) {
        receive(Input.of(event), table.forCommand(event.getFullCommandName()));
    }

    @Override
    public void onButtonInteraction(ButtonInteractionEvent event) {
        receive(Input.of(event), table.forButton(event.getComponentId()));
    }

    /** From now on input is ignored rather than refused, because during a deploy the new process answers it. */
    void close() {
        closed = true;
    }

    /** Runs on the gateway's thread, so it must not block. */
    private void receive(Input input, Handler handler) {
        IReplyCallback event = input.event();
        if (closed || recent.asMap().putIfAbsent(event.getIdLong(), true) != null) {
            return;
        }
        time.set(TimeUtil.getTimeCreated(event.getIdLong()).toInstant());
        if (backlog.size() >= HOPELESS_BACKLOG) {
            uptime.overloaded();
            meters.count(event, Outcome.BUSY);
            return;
        }
        CompletableFuture<CompletableFuture<Void>> sending = backlog.size() >= BUSY_BACKLOG
                ? failedFuture(new RejectedExecutionException())
                : lanes.call(input.place(), () -> run(input, handler));
        backlog.track(orApologize(sending, input, handler).thenRun(() -> meters.replied(input.receivedNanos())));
    }

    /** Runs on the lane. */
    private CompletableFuture<Void> run(Input input, Handler handler) {
        if (input.isFromOutside()) {
            privacy.usedWithoutBot(input.place().server());
        }
        List<Session> owed = shown.owed(input.place(), input.member());
        try {
            CompletableFuture<Reply> reply = handler.isReport()
                    // A report starts after the commit, so that it sees the moves that came before it.
                    ? database.committed()
                            .thenCompose(done ->
                                    lanes.runReport(() -> handler.reply().apply(input)))
                            .thenCompose(Function.identity())
                    : handler.reply().apply(input);
            return answer(input, handler, owed, Outcome.ACCEPTED, () -> reply);
        } catch (Refusal refusal) {
            if (refusal.reason() == Reason.REPEAT) {
                meters.count(input.event(), Outcome.REPEAT);
                return completedFuture(null);
            }
            return answer(input, handler, owed, Outcome.REFUSED, () -> completedFuture(explain(input, refusal, owed)));
        }
    }

    /** Answers once the job is committed, and then posts any results that the member could not be told before. */
    private CompletableFuture<Void> answer(
            Input input,
            Handler handler,
            List<Session> owed,
            Outcome outcome,
            Supplier<CompletableFuture<Reply>> reply) {
        return database.committed().thenCompose(done -> {
            CompletableFuture<Void> answered =
                    orApologize(reply.get().thenApply(ready -> send(input, outcome, ready)), input, handler);
            for (Session result : owed) {
                answered = replies.postOwed(input.event(), answered, result);
            }
            return answered;
        });
    }

    private Reply explain(Input input, Refusal refusal, List<Session> owed) {
        // A result that the member has missed is the best explanation of why they have no game.
        boolean hasNoGame = refusal.reason() == Reason.NO_GAME || refusal.reason() == Reason.GAME_OVER;
        return owed.stream()
                .filter(result -> hasNoGame && !boards.isSending(result.id()))
                .findFirst()
                .map(result -> Reply.newBoard(result, Pings.NOBODY))
                .or(() -> lostBoard(input, refusal))
                .orElseGet(() -> new Reply.Private(RefusalView.draw(refusal, input.mayHaveCommands(), input.text())));
    }

    /** If a tap was refused because the channel has no board that is up to date, the answer is that board. */
    private Optional<Reply> lostBoard(Input input, Refusal refusal) {
        if (!(input.event() instanceof ButtonInteractionEvent tap)
                || !MISTIMED.contains(refusal.reason())
                || !refusal.hasSession()) {
            return Optional.empty();
        }
        Session session = refusal.session();
        boolean isSpectator = session.phase().hasGame() && session.seatOf(input.member()) < 0;
        return isSpectator || session.isOwed()
                ? Optional.empty()
                : boards.bringBack(session, tap.getMessageIdLong(), input.member());
    }

    /** If the outer future fails, nothing has been sent yet. The inner one is the sending itself. */
    private CompletableFuture<Void> orApologize(
            CompletableFuture<CompletableFuture<Void>> sending, Input input, Handler handler) {
        return sending.exceptionally(failure -> apologize(input, handler, Failures.unwrap(failure)))
                .thenCompose(Function.identity());
    }

    private CompletableFuture<Void> apologize(Input input, Handler handler, Throwable failure) {
        if (failure instanceof DatabaseException cause) {
            uptime.databaseFailed(cause);
            return send(input, Outcome.UNAVAILABLE, notice(input, "fault.store"));
        }
        if (Failures.wasBusy(failure)) {
            // A report that is turned away has cost nobody a move.
            if (!handler.isReport()) {
                uptime.overloaded();
            }
            return send(input, Outcome.BUSY, notice(input, "fault.busy"));
        }
        LOG.error("A handler failed", failure);
        return send(input, Outcome.ERROR, notice(input, "fault.bug"));
    }

    private CompletableFuture<Void> send(Input input, Outcome outcome, Reply reply) {
        meters.count(input.event(), outcome);
        return replies.send(input.event(), input.place(), input.receivedNanos(), reply);
    }

    private static Reply notice(Input input, String key) {
        return new Reply.Private(NoticeView.draw(input.text().get(key)));
    }
}
