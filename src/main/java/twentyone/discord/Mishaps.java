package twentyone.discord;

import jakarta.inject.Inject;
import java.time.InstantSource;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import twentyone.db.DatabaseException;
import twentyone.discord.command.Handler;
import twentyone.discord.command.Input;
import twentyone.discord.delivery.Boards;
import twentyone.discord.delivery.Reply;
import twentyone.discord.runtime.FailureLog;
import twentyone.discord.runtime.Failures;
import twentyone.discord.runtime.Meters.Outcome;
import twentyone.discord.runtime.Uptime;
import twentyone.discord.view.Draft;
import twentyone.discord.view.NoticeView;
import twentyone.discord.view.Pings;
import twentyone.discord.view.RefusalView;
import twentyone.service.GameService;
import twentyone.session.DiscordTime;
import twentyone.session.Reason;
import twentyone.session.Refusal;
import twentyone.session.Session;

/** What a member gets when their input was refused, or could not be handled. */
record Mishaps(Boards boards, GameService games, Uptime uptime, FailureLog log, DiscordTime time, InstantSource clock) {
    /** What an input gets, and how the metrics count it. */
    record Answer(Outcome outcome, Reply reply) {}

    /** The refusals that may just mean that the tapped board was out of date. */
    private static final Set<Reason> MISTIMED =
            EnumSet.of(Reason.OUTDATED_BOARD, Reason.GAME_OVER, Reason.INVITATION_CLOSED, Reason.NOT_YOUR_TURN);

    @Inject
    Mishaps {}

    Answer explain(Throwable failure, Input input, Handler handler, List<Session> owed) {
        Throwable cause = Failures.unwrap(failure);
        if (cause instanceof Refusal refusal) {
            try {
                return refusal.reason() == Reason.REPEAT
                        ? new Answer(Outcome.REPEAT, new Reply.None())
                        : new Answer(Outcome.REFUSED, refuse(input, refusal, owed));
            } catch (RuntimeException inExplaining) {
                return explain(inExplaining, input, handler, owed);
            }
        }
        if (cause instanceof DatabaseException unavailable) {
            uptime.databaseFailed(unavailable);
            return notice(Outcome.UNAVAILABLE, input, "fault.store");
        }
        if (Failures.wasBusy(cause)) {
            // A report that is turned away has cost nobody a move.
            if (!handler.isReport()) {
                uptime.overloaded();
            }
            return notice(Outcome.BUSY, input, "fault.busy");
        }
        return bug(cause, input);
    }

    Answer bug(Throwable bug, Input input) {
        log.warn("A command or tap could not be answered", bug);
        return notice(Outcome.ERROR, input, "fault.bug");
    }

    private Reply refuse(Input input, Refusal refusal, List<Session> owed) {
        if (refusal.reason() == Reason.BOARD_AHEAD) {
            return Reply.sameBoard(refusal.session());
        }
        // A result that the member has missed is the best explanation of why they have no game.
        boolean hasNoGame = refusal.reason() == Reason.NO_GAME || refusal.reason() == Reason.GAME_OVER;
        return owed.stream()
                .filter(result -> hasNoGame && !boards.isSending(result.id()))
                .findFirst()
                .map(result -> Reply.newBoard(result, Pings.NOBODY))
                .or(() -> lostBoard(input, refusal))
                .orElseGet(() -> new Reply.Private(why(input, refusal)));
    }

    private Draft why(Input input, Refusal refusal) {
        Draft why = RefusalView.draw(refusal, input.mayHaveCommands(), time.aheadOf(clock), input.text());
        return refusal.reason() == Reason.NO_GAME && games.hasGamesBesides(input.place(), input.member())
                ? RefusalView.pointToOtherGames(why, input.text())
                : why;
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

    private static Answer notice(Outcome outcome, Input input, String key) {
        return new Answer(
                outcome, new Reply.Private(NoticeView.draw(input.text().get(key))));
    }
}
