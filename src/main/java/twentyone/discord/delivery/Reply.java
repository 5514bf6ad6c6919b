package twentyone.discord.delivery;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import twentyone.discord.view.Draft;
import twentyone.discord.view.Names;
import twentyone.discord.view.Pings;
import twentyone.puzzle.Shares;
import twentyone.session.Session;
import twentyone.text.Text;

/** The one answer to a command or a tap. */
public sealed interface Reply {

    /** For input that has been answered before. */
    record None() implements Reply {}

    /** A new message that only the member sees. */
    record Private(Draft message) implements Reply {}

    /** A new message for the whole channel. */
    record Public(Draft message) implements Reply {}

    /** Replaces the message whose button was tapped. */
    record Edit(Draft message) implements Reply {}

    /** Like {@link Edit}, for work that is still going on. The message is edited again when that is done. */
    record Pending(Draft message, CompletableFuture<Draft> done) implements Reply {}

    /** Like {@link Edit}, and then a new board is posted. */
    record EditThenPost(Draft message, Session session, List<Long> pings) implements Reply {}

    /** Like {@link Edit}, and then a shared puzzle's card is posted. */
    record EditThenCard(Draft message, Shares.Card card, Names names, Text text) implements Reply {}

    /**
     * Shows a stored session.
     *
     * @param inPlace whether to edit the tapped message. If a newer board exists, a new message is sent anyway.
     */
    record Board(Session session, List<Long> pings, boolean inPlace) implements Reply {}

    static Reply newBoard(Session session, List<Long> pings) {
        return new Board(session, pings, false);
    }

    static Reply sameBoard(Session session) {
        return new Board(session, Pings.NOBODY, true);
    }
}
