package twentyone.service;

import jakarta.inject.Inject;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import twentyone.session.Display;
import twentyone.session.Mode;
import twentyone.session.Place;
import twentyone.session.Reason;
import twentyone.session.Request;
import twentyone.session.Schedule;
import twentyone.session.Session;

/** Stores the newest message that has shown each session, and whether its players have seen the current turn. */
public record ShownBoards(SessionCache cache, SessionStore store, InstantSource clock) {

    @Inject
    public ShownBoards {}

    /**
     * Posting a member's session again is stored like a move, so that only one process posts it.
     */
    public Session repost(Request request) {
        return cache.change(request, state -> {
                    Session session = state.mainSessionOf(request.member())
                            .or(() -> state.slowInvitationTo(request.member()))
                            .orElseThrow(Reason.NO_GAME::refusal);
                    return awaitsBoard(session) ? session.restartClock(clock.instant()) : session;
                })
                .session();
    }

    /**
     * Notes that a message now shows {@code drawn}. Returns the session as it was stored before this call. The caller
     * chooses from it which messages to edit, so it must be current.
     */
    public Optional<Session> shown(Session drawn, long message) {
        Optional<Change> change = cache.update(
                drawn.place(),
                drawn.id(),
                (state, session) ->
                        Optional.of(noted(session, drawn, message)).filter(noted -> !noted.equals(session)));
        if (change.isPresent()) {
            return change.get().before();
        }
        // A game that stays on the same message gives the caller nothing to do, so the cache is good enough.
        Optional<Session> cached = cache.get(drawn.place())
                .find(drawn.id())
                .filter(game -> game.phase().hasGame() && game.board() == message);
        if (cached.isPresent()) {
            return cached;
        }
        Optional<Session> stored = store.find(drawn.id());
        if (stored.filter(ended -> !ended.isLive() && ended.board() < message).isPresent()) {
            store.noteLastBoard(drawn.id(), message);
        }
        return stored;
    }

    /** That session, if it is still in the same turn and has had no new board. */
    public Optional<Session> ifUnchanged(Session session) {
        return cache.reload(session.place())
                .find(session.id())
                .filter(now -> now.sameTurn(session) && now.board() == session.board());
    }

    /** Notes that a result cannot be announced, and must wait for a player's next command. */
    public void park(Session result) {
        cache.update(
                result.place(),
                result.id(),
                (state, session) -> session.isOwed() ? Optional.of(session.markAs(Display.PARKED)) : Optional.empty());
    }

    /** The member's finished games in this channel whose results have not been shown. */
    public List<Session> owed(Place place, long member) {
        Predicate<Session> owed = session -> session.isOwed() && session.seatOf(member) >= 0;
        return cache.get(place).sessions().stream().anyMatch(owed)
                ? cache.reload(place).sessions().stream().filter(owed).toList()
                : List.of();
    }

    private Session noted(Session session, Session drawn, long message) {
        if (message < session.board()) {
            return session;
        }
        // A game against the computer needs no write for each tap, so it only notes this where its board is new anyway.
        boolean isNewSoloBoard = session.mode() == Mode.COMPUTER && message > session.board();
        boolean seen =
                session.samePosition(drawn) && (session.isOwed() || isNewSoloBoard || startsClock(session, drawn));
        return (seen ? session.markAs(Display.SEEN) : session).shownOn(message);
    }

    /** A player can only lose on time if a board showed the current deadline while half of the turn was left. */
    private boolean startsClock(Session session, Session drawn) {
        return awaitsBoard(session)
                && drawn.timing().clockFrom().equals(session.timing().clockFrom())
                && clock.instant().isBefore(Schedule.halfTime(session));
    }

    private static boolean awaitsBoard(Session session) {
        return session.hasClock() && session.timing().display() == Display.UNSEEN;
    }
}
