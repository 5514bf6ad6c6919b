package twentyone.discord;

import static java.util.concurrent.CompletableFuture.failedFuture;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.UserContextInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import twentyone.discord.Mishaps.Answer;
import twentyone.discord.command.CommandTable;
import twentyone.discord.command.Handler;
import twentyone.discord.command.Input;
import twentyone.discord.delivery.Replies;
import twentyone.discord.delivery.Reply;
import twentyone.discord.runtime.Backlog;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.runtime.Meters;
import twentyone.discord.runtime.Meters.Outcome;
import twentyone.privacy.Privacy;
import twentyone.service.ShownBoards;
import twentyone.session.Session;

/**
 * Where commands and taps come in. For each it finds the handler, runs that on a lane, and sends its reply. If there is
 * no reply, because the input was refused or something failed, {@link Mishaps} says what to send instead.
 */
@Singleton
final class InteractionListener extends ListenerAdapter {
    private final CommandTable table;
    private final Admission admission;
    private final Lanes lanes;
    private final Replies replies;
    private final Mishaps mishaps;
    private final ShownBoards shown;
    private final Privacy privacy;
    private final Backlog backlog;
    private final Meters meters;

    @Inject
    InteractionListener(
            CommandTable table,
            Admission admission,
            Lanes lanes,
            Replies replies,
            Mishaps mishaps,
            ShownBoards shown,
            Privacy privacy,
            Backlog backlog,
            Meters meters) {
        this.table = table;
        this.admission = admission;
        this.lanes = lanes;
        this.replies = replies;
        this.mishaps = mishaps;
        this.shown = shown;
        this.privacy = privacy;
        this.backlog = backlog;
        this.meters = meters;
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

    /** Runs on the gateway's thread, so it must not block. */
    private void receive(Input input, Handler handler) {
        if (admission.admits(input)) {
            CompletableFuture<Void> job = admission.isBusy()
                    ? failedFuture(new RejectedExecutionException())
                    : lanes.run(input.place(), () -> run(input, handler));
            backlog.track(job.exceptionallyCompose(
                    failure -> send(input, mishaps.explain(failure, input, handler, List.of()), List.of())));
        }
    }

    /** Runs on the lane. Nothing is sent before the handler's writes are committed. */
    private void run(Input input, Handler handler) {
        if (input.isFromOutside()) {
            privacy.usedWithoutBot(input.place().server());
        }
        List<Session> owed = shown.owed(input.place(), input.member());
        CompletableFuture<Reply> reply = handler.replyTo(input);
        lanes.afterCommit(() -> backlog.track(reply.thenApply(ready -> new Answer(Outcome.ACCEPTED, ready))
                .exceptionally(failure -> mishaps.explain(failure, input, handler, owed))
                .thenCompose(answer -> send(input, answer, owed))));
    }

    /** Sends the answer, and then any results that the member could not be told before. */
    private CompletableFuture<Void> send(Input input, Answer answer, List<Session> owed) {
        meters.count(input.event(), answer.outcome());
        CompletableFuture<Void> sent;
        try {
            sent = replies.send(input.origin(), answer.reply(), owed);
        } catch (RuntimeException bugInDrawing) {
            meters.count(input.event(), Outcome.ERROR);
            sent = replies.send(input.origin(), mishaps.bug(bugInDrawing, input).reply(), List.of());
        }
        return sent.thenRun(() -> meters.replied(input.receivedNanos()));
    }
}
