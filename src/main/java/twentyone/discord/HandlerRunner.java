package twentyone.discord;

import static java.util.concurrent.CompletableFuture.completedFuture;

import jakarta.inject.Inject;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.db.DatabaseException;
import twentyone.discord.command.Handler;
import twentyone.discord.command.Input;
import twentyone.discord.delivery.BoardPoster;
import twentyone.discord.delivery.Reply;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.runtime.Meters.Outcome;
import twentyone.discord.runtime.Uptime;
import twentyone.discord.view.NoticeView;
import twentyone.discord.view.RefusalView;
import twentyone.privacy.Privacy;
import twentyone.service.ShownBoards;
import twentyone.session.Reason;
import twentyone.session.Refusal;
import twentyone.session.Session;

/** Works out the answer to an input, whatever goes wrong on the way. */
final class HandlerRunner {
    private static final Logger LOG = LoggerFactory.getLogger(HandlerRunner.class);

    /** The reply, and then any result that the member could not be told of before. A repeat gets neither. */
    record Answer(Outcome outcome, List<Reply> replies) {}

    private final ShownBoards games;
    private final Privacy privacy;
    private final BoardPoster poster;
    private final LostBoards lostBoards;
    private final Uptime uptime;

    @Inject
    HandlerRunner(ShownBoards games, Privacy privacy, BoardPoster poster, LostBoards lostBoards, Uptime uptime) {
        this.games = games;
        this.privacy = privacy;
        this.poster = poster;
        this.lostBoards = lostBoards;
        this.uptime = uptime;
    }

    CompletableFuture<Answer> run(Input input, Handler handler) {
        if (input.isFromOutside()) {
            privacy.usedWithoutBot(input.place().server());
        }
        List<Session> owed = games.owed(input.place(), input.member());
        try {
            return handler.reply()
                    .apply(input)
                    .thenApply(reply -> new Answer(Outcome.ACCEPTED, before(poster.takeOver(owed), reply)));
        } catch (Refusal refusal) {
            return completedFuture(refused(input, refusal, owed));
        }
    }

    private Answer refused(Input input, Refusal refusal, List<Session> owed) {
        if (refusal.reason() == Reason.REPEAT) {
            return new Answer(Outcome.REPEAT, List.of());
        }
        Reply reply = lostBoards
                .bringBack(input, refusal.reason())
                .orElseGet(() -> Reply.privately(RefusalView.draw(refusal, input.mayHaveCommands(), input.text())));
        List<Reply> results = poster.takeOver(owed);
        // A missing result says better than these why there is nothing to play.
        boolean explained =
                !results.isEmpty() && (refusal.reason() == Reason.NO_GAME || refusal.reason() == Reason.GAME_OVER);
        return new Answer(Outcome.REFUSED, explained ? results : before(results, reply));
    }

    Answer apologize(Input input, Handler handler, Throwable failure) {
        if (failure instanceof DatabaseException away) {
            uptime.broken(away);
            return apology(input, Outcome.UNAVAILABLE, "fault.store");
        }
        if (Lanes.wasBusy(failure)) {
            // Reports wait in a queue of their own, so a busy one has kept nobody from moving.
            if (!handler.isReport()) {
                uptime.overloaded();
            }
            return apology(input, Outcome.BUSY, "fault.busy");
        }
        LOG.error("A handler failed", failure);
        return apology(input, Outcome.ERROR, "fault.bug");
    }

    private static Answer apology(Input input, Outcome outcome, String key) {
        return new Answer(
                outcome, List.of(Reply.privately(NoticeView.draw(input.text().get(key)))));
    }

    private static List<Reply> before(List<Reply> later, Reply first) {
        return Stream.concat(Stream.of(first), later.stream()).toList();
    }
}
