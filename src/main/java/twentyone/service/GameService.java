package twentyone.service;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import twentyone.game.Game;
import twentyone.session.ChannelState;
import twentyone.session.Mode;
import twentyone.session.Phase;
import twentyone.session.Place;
import twentyone.session.Reason;
import twentyone.session.Refusal;
import twentyone.session.Request;
import twentyone.session.Session;
import twentyone.session.Setup;
import twentyone.settings.Choices;
import twentyone.settings.Settings;

/**
 * Starts games against the computer, and plays moves in any game. A method that changes a session has stored it by the
 * time it returns. One that cannot do what was asked throws a {@link Refusal}.
 */
public record GameService(SessionCache cache, SessionStore store, Settings settings, RandomGenerator random) {

    @Inject
    public GameService {}

    public Session start(Request request, Choices choices, boolean computerFirst) {
        return change(request, state -> startGame(request, state, setup(request, choices), computerFirst ? 1 : 0));
    }

    /** Like {@link #start}, but a game against the computer that the member is playing here is closed to make way. */
    public Change startOver(Request request, Choices choices) {
        return startOver(request, state -> setup(request, choices), 0);
    }

    /** Closes that game against the computer, and begins it again with the computer first. */
    public Change startOverSecond(Request request, long id) {
        return startOver(request, state -> ownGame(request, state, id).setup(), 1);
    }

    /** Follows a finished game against the computer with the same one, with the seats swapped. */
    public Session rematch(Request request, long id) {
        return playAgain(request, id, UnaryOperator.identity(), seat -> 1 - seat);
    }

    /** Follows a finished game against the computer with one a level down, from the same seat. */
    public Session easier(Request request, long id) {
        return playAgain(request, id, Setup::easier, seat -> seat);
    }

    /** Follows a finished game against the computer with a game of Stars at the same level. */
    public Session playStars(Request request, long id) {
        return playAgain(request, id, Setup::asStars, seat -> 0);
    }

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

    /** For an admin: takes a member out of their game with no result, or else withdraws their invitation. */
    public Session cancel(Request request, long member) {
        return change(
                request,
                state -> state.mainSessionOf(member)
                        .orElseThrow(Reason.NOTHING_TO_CANCEL::refusal)
                        .cancel(member));
    }

    /** Does the same to each of their slow duels there. No reply shows those, so they have to be announced. */
    public List<Session> cancelSlowDuels(Place place, long member) {
        return cache.get(place).slowDuelsOf(member).stream()
                .flatMap(duel -> cache
                        .update(
                                place,
                                duel.id(),
                                (state, now) -> Optional.of(now)
                                        .filter(state.slowDuelsOf(member)::contains)
                                        .map(live -> live.cancel(member)))
                        .stream())
                .map(Change::session)
                .toList();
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

    private Session playAgain(Request request, long id, UnaryOperator<Setup> newSetup, IntUnaryOperator newSeat) {
        return change(request, state -> {
            Session old = cache.requireFinished(
                    state, id, game -> game.mode() == Mode.COMPUTER && game.seatOf(request.member()) >= 0);
            Setup setup = old.setup().again(request, settings.of(request.place().server()));
            return startGame(request, state, newSetup.apply(setup), newSeat.applyAsInt(old.seatOf(request.member())));
        });
    }

    /** Their slow duels that wait for them and, until their first call here, the game that this one has displaced. */
    private Stream<Game> otherGames(ChannelState state, Session session, long member) {
        List<Session> displaced =
                session.hasClock() && session.game().isOpening() ? store.displacedBy(session.id()) : List.of();
        return Stream.concat(state.slowDuelsOf(member).stream(), displaced.stream())
                .filter(other -> other.phase().hasGame() && other.mover() == member)
                .map(Session::game);
    }

    private Change startOver(Request request, Function<ChannelState, Setup> setup, int seat) {
        return cache.change(
                request,
                state -> startGame(
                        request, state.withoutComputerGamesOf(List.of(request.member())), setup.apply(state), seat));
    }

    private Setup setup(Request request, Choices choices) {
        return Setup.chosen(
                request, Mode.COMPUTER, choices, settings.of(request.place().server()));
    }

    private Session startGame(Request request, ChannelState state, Setup setup, int seat) {
        state.requireSeatFor(request.member());
        return Session.againstComputer(request, setup, seat, random);
    }

    private Session ownGame(Request request, ChannelState state, long id) {
        Session session =
                cache.require(state, id, found -> found.phase() == Phase.OPEN || found.seatOf(request.member()) >= 0);
        if (session.phase() == Phase.OPEN) {
            throw Reason.BOARD_AHEAD.about(session);
        }
        if (!session.isPlaying(request.member())) {
            throw Reason.GAME_OVER.about(session);
        }
        return session;
    }

    private Session change(Request request, Function<ChannelState, Session> decision) {
        return cache.change(request, decision).session();
    }
}
