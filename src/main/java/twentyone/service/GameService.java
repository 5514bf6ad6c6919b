package twentyone.service;

import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import twentyone.game.Game;
import twentyone.session.ChannelState;
import twentyone.session.Place;
import twentyone.session.Reason;
import twentyone.session.Refusal;
import twentyone.session.Request;
import twentyone.session.Schedule;
import twentyone.session.Session;

/**
 * Plays moves in any game. A method that changes a session has stored it by the
 * time it returns. One that cannot do what was asked throws a {@link Refusal}.
 */
public record GameService(SessionCache cache, SessionStore store, RandomGenerator random) {

    @Inject
    public GameService {}

    /** Plays a typed call in the member's game in this channel. */
    public Session count(Request request, String typed) {
        return count(request, typed, session -> Stream.empty());
    }

    /** With {@code alsoInView}, the positions besides this channel's other games that the member may be looking at. */
    public Session count(Request request, String typed, Function<Session, Stream<Game>> alsoInView) {
        long member = request.member();
        return change(request, state -> {
            Session session = state.requireGameOf(member);
            return session.count(
                    member,
                    typed,
                    () -> Stream.concat(otherGames(state, session, member), alsoInView.apply(session)),
                    random);
        });
    }

    /** Says {@code amount} numbers, if the game is still at the {@code ply} that the button was drawn for. */
    public Change tap(Request request, long id, int ply, int amount) {
        return cache.change(request, state -> ownGame(request, state, id).tap(request.member(), ply, amount, random));
    }

    public Session letComputerStart(Request request, long id) {
        return change(request, state -> ownGame(request, state, id).letComputerStart(random));
    }

    /** Marks the member's game in this channel as having had a hint. */
    public Session hint(Request request) {
        return change(request, state -> state.requireGameOf(request.member()).takeHint());
    }

    public Session hint(Request request, long id) {
        return change(request, state -> ownGame(request, state, id).takeHint());
    }

    /** Gives up the member's game in this channel. */
    public Session resign(Request request) {
        return change(request, state -> state.requireGameOf(request.member()).resign(request.member()));
    }

    public Session resign(Request request, long id) {
        return change(request, state -> ownGame(request, state, id).resign(request.member()));
    }

    /** For an admin: takes a member out of their game with no result, or else out of an invitation. */
    public Session cancel(Request request, long member) {
        return change(
                request,
                state -> state.mainSessionOf(member)
                        .or(() -> state.heldBy(member).stream().findFirst())
                        .orElseThrow(Reason.NOTHING_TO_CANCEL::refusal)
                        .cancel(member));
    }

    /** Does the same to all else that they have there. No reply shows those, so they have to be announced. */
    public List<Session> cancelTheRest(Place place, long member) {
        return cache.get(place).heldBy(member).stream()
                .flatMap(held -> cache
                        .update(
                                place,
                                held.id(),
                                (state, now) -> Optional.of(now)
                                        .filter(state.heldBy(member)::contains)
                                        .map(live -> live.cancel(member)))
                        .stream())
                .map(Change::session)
                .toList();
    }

    /** The member's games and invitations everywhere: first those that wait for them, and then by deadline. */
    public List<Session> gamesOf(long member) {
        return store.liveOf(member).stream()
                .filter(session -> session.involves(member))
                .sorted(Comparator.comparing((Session session) -> !session.waitsFor(member))
                        .thenComparing(Schedule::deadline))
                .toList();
    }

    public boolean hasGamesBesides(Place place, long member) {
        return gamesOf(member).stream().anyMatch(session -> !session.place().equals(place));
    }

    /** That game, if the member is still playing in it. */
    public Session ownGame(Request request, long id) {
        return ownGame(request, cache.reload(request.place()), id);
    }

    /** A finished game of this channel, which anyone may look at. */
    public Session finished(Request request, long id) {
        return cache.requireFinished(cache.reload(request.place()), id, session -> true);
    }

    /** Any session of that channel, live or not. */
    public Optional<Session> find(Place place, long id) {
        return cache.find(cache.get(place), id);
    }

    /** Their slow duels that wait for them and, until their first call here, the game that this one has displaced. */
    private Stream<Game> otherGames(ChannelState state, Session session, long member) {
        List<Session> displaced =
                session.hasClock() && session.game().isOpening() ? store.displacedBy(session.id()) : List.of();
        return Stream.concat(state.slowDuelsOf(member).stream(), displaced.stream())
                .filter(other -> other.phase().hasGame() && other.mover() == member)
                .map(Session::game);
    }

    private Session ownGame(Request request, ChannelState state, long id) {
        return cache.requirePlaying(state, id, request.member());
    }

    private Session change(Request request, Function<ChannelState, Session> decision) {
        return cache.change(request, decision).session();
    }
}
