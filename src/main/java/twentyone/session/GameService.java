package twentyone.session;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/**
 * Everything that a player can do. A method that returns a session has stored it; one that cannot do as asked throws
 * {@link Refusal}. All of them block, and may throw {@link StoreException}.
 */
@Singleton
public final class GameService {
    private final Openings openings;
    private final Invitations invitations;
    private final Turns turns;
    private final Boards boards;

    @Inject
    GameService(Openings openings, Invitations invitations, Turns turns, Boards boards) {
        this.openings = openings;
        this.invitations = invitations;
        this.turns = turns;
        this.boards = boards;
    }

    public Session start(Request request, Choices choices, boolean computerFirst) {
        return openings.start(request, choices, computerFirst);
    }

    public Session challenge(Request request, long rival, Choices choices) {
        return openings.challenge(request, rival, choices);
    }

    public Session rematch(Request request, long id) {
        return openings.rematch(request, id);
    }

    public Session easier(Request request, long id) {
        return openings.easier(request, id);
    }

    public Session accept(Request request, long id) {
        return invitations.accept(request, id);
    }

    public Session decline(Request request, long id) {
        return invitations.decline(request, id);
    }

    public Session withdraw(Request request, long id) {
        return invitations.withdraw(request, id);
    }

    public Session count(Request request, String typed) {
        return turns.count(request, typed);
    }

    /** Says {@code amount} numbers, provided that the game is still at the {@code ply} that the button was drawn for. */
    public Session press(Request request, long id, int ply, int amount) {
        return turns.press(request, id, ply, amount);
    }

    public Session letComputerStart(Request request, long id) {
        return turns.letComputerStart(request, id);
    }

    /** Gives up whichever game the member plays here. */
    public Session resign(Request request) {
        return turns.resign(request);
    }

    public Session resign(Request request, long id) {
        return turns.resign(request, id);
    }

    /** That game, provided that the member is playing in it. */
    public Session ownGame(Request request, long id) {
        return turns.ownGame(request, id);
    }

    /** Takes a member out of their game here with no result, or else withdraws their invitation. */
    public Session cancel(Request request, long member) {
        return turns.cancel(request, member);
    }

    /** The member's finished games here whose result has not been shown. */
    public List<Session> owed(Place place, long member) {
        return boards.owed(place, member);
    }

    /** The member's game here, or else their invitation, to be shown again. */
    public Session repost(Request request) {
        return boards.repost(request);
    }

    /** Notes that a message now shows {@code drawn}. Returns the session as it stood before, unless both had ended. */
    public Optional<Session> shown(Session drawn, long message) {
        return boards.shown(drawn, message);
    }
}
