package twentyone.discord;

import jakarta.inject.Inject;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import twentyone.session.GameService;
import twentyone.session.Session;

/** Notes which message shows a session, and leaves only that one with buttons. */
final class Tidier {
    private final GameService games;
    private final Lanes lanes;
    private final ChannelMessages messages;

    @Inject
    Tidier(GameService games, Lanes lanes, ChannelMessages messages) {
        this.games = games;
        this.lanes = lanes;
        this.messages = messages;
    }

    /** Messages land in any order, so the one that has just appeared may itself be outdated. */
    CompletableFuture<Void> shown(Session drawn, long message) {
        return lanes.run(drawn.place(), () -> {
            Session now = games.shown(drawn, message).orElse(drawn);
            long current = now.samePosition(drawn) ? message : now.board();
            LongStream.of(drawn.board(), now.board(), message)
                    .distinct()
                    .filter(other -> other != current)
                    .forEach(other -> messages.removeButtons(drawn.place(), other));
            boolean lobbyMovedOn = !now.phase().hasGame()
                    && !(now.samePosition(drawn) && now.members().equals(drawn.members()));
            if (lobbyMovedOn && now.board() == message) {
                var unused = redraw(now);
            }
        });
    }

    CompletableFuture<Void> notShown(Session session) {
        return lanes.run(session.place(), () -> {
            if (session.isOwed()) {
                messages.removeButtons(session.place(), session.board());
                if (messages.mayNotPost(session.place())) {
                    games.park(session);
                }
            }
        });
    }

    CompletableFuture<Void> redraw(Session session) {
        return messages.edit(
                        session.place(), session.board(), Reply.edit(session).message())
                .thenCompose(message -> shown(session, message));
    }
}
