package twentyone.session;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Everything that a player can do. A method that returns a session has stored it; one that cannot do as asked throws
 * {@link Refusal}. All of them block, and may throw {@link StoreException}.
 */
@Singleton
public final class GameService {
    private final Openings openings;
    private final Challenges challenges;
    private final Lobbies lobbies;
    private final SetupFactory setups;
    private final Turns turns;
    private final ShownBoards boards;
    private final SessionCache cache;

    @Inject
    GameService(
            Openings openings,
            Challenges challenges,
            Lobbies lobbies,
            SetupFactory setups,
            Turns turns,
            ShownBoards boards,
            SessionCache cache) {
        this.openings = openings;
        this.challenges = challenges;
        this.lobbies = lobbies;
        this.setups = setups;
        this.turns = turns;
        this.boards = boards;
        this.cache = cache;
    }

    /** Tells the listener of each game against the computer that is closed because its player has joined people. */
    public void whenDisplaced(Consumer<Session> listener) {
        cache.whenDisplaced(listener);
    }

    /** What a game here is played by, unless it is asked for otherwise. */
    public Defaults defaults(Place place) {
        return setups.defaults(place);
    }

    /** The language for a message that the whole channel reads. */
    public String publicLanguage(Request request) {
        return setups.publicLanguage(request);
    }

    public Session start(Request request, Choices choices, boolean computerFirst) {
        return openings.start(request, choices, computerFirst);
    }

    public Session challenge(Request request, long rival, Choices choices) {
        return openings.challenge(request, rival, choices);
    }

    /** Opens a challenge for whoever accepts it first. */
    public Session challengeAnyone(Request request, Choices choices) {
        return openings.challengeAnyone(request, choices);
    }

    /** Opens a lobby. */
    public Session party(Request request, Choices choices) {
        return openings.party(request, choices);
    }

    /** Starts a party at once, for players who sit together and need no lobby. */
    public Session seat(Request request, List<Long> order, Choices choices) {
        return openings.seat(request, order, choices);
    }

    public Session rematch(Request request, long id) {
        return openings.rematch(request, id);
    }

    public Session easier(Request request, long id) {
        return openings.easier(request, id);
    }

    /** Follows a finished game against the computer with one of Stars, at the same level. */
    public Session playStars(Request request, long id) {
        return openings.playStars(request, id);
    }

    public Session accept(Request request, long id) {
        return challenges.accept(request, id);
    }

    public Session decline(Request request, long id) {
        return challenges.decline(request, id);
    }

    public Session withdraw(Request request, long id) {
        return challenges.withdraw(request, id);
    }

    /** Takes back an invitation that nobody but its sender got to see. Empty if it is no longer open. */
    public Optional<Session> withdraw(Session invitation) {
        return challenges.withdraw(invitation);
    }

    public Session join(Request request, long id) {
        return lobbies.join(request, id);
    }

    public Session leave(Request request, long id) {
        return lobbies.leave(request, id);
    }

    public Session begin(Request request, long id) {
        return lobbies.begin(request, id);
    }

    /** Marks the member's game against the computer as having had a hint. */
    public Session hint(Request request) {
        return turns.hint(request);
    }

    public Session hint(Request request, long id) {
        return turns.hint(request, id);
    }

    /** Any session of that channel, live or not. */
    public Optional<Session> find(Place place, long id) {
        return boards.find(place, id);
    }

    /** A finished game of this channel, which anyone may look back on. */
    public Session finished(Request request, long id) {
        return boards.finished(request, id);
    }

    public Session count(Request request, String typed) {
        return turns.count(request, typed);
    }

    /** Says {@code amount} numbers, provided that the game is still at the {@code ply} that the button was drawn for. */
    public Tap tap(Request request, long id, int ply, int amount) {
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

    /** Notes that a message now shows {@code drawn}. Returns the session as it stood just before. */
    public Optional<Session> shown(Session drawn, long message) {
        return boards.shown(drawn, message);
    }

    /** Notes that a result cannot be announced, and must wait for a player's next command. */
    public void park(Session result) {
        boards.park(result);
    }
}
