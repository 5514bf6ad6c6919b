package twentyone.service;

import com.google.common.collect.Comparators;
import jakarta.inject.Inject;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import twentyone.game.Level;
import twentyone.records.Records;
import twentyone.session.ChannelState;
import twentyone.session.Mode;
import twentyone.session.Request;
import twentyone.session.Session;
import twentyone.session.Setup;
import twentyone.settings.Choices;
import twentyone.settings.Settings;

/** Starts games against the computer. It works like {@link GameService}, which then plays them. */
public record SoloService(SessionCache cache, Settings settings, Records records, RandomGenerator random) {
    @Inject
    public SoloService {}

    public Session start(Request request, Choices choices, boolean computerFirst) {
        return begin(
                request,
                state -> Session.againstComputer(request, setup(request, choices), computerFirst ? 1 : 0, random));
    }

    /**
     * A private game that the member can win, one level above the hardest that they have beaten here. If they have an
     * unfinished one of that kind, that is returned as it is. Any other game of theirs against the computer is closed.
     */
    public Change climb(Request request, boolean stars) {
        Setup setup = setup(request, Choices.ofStars(stars)).asPrivate();
        Level next = records.stats(request.place(), request.member())
                .hardest()
                .map(Level::harder)
                .orElse(Level.EASY);
        return cache.change(
                request,
                state -> state.gameOf(request.member())
                        .filter(game -> game.setup().isPrivate()
                                && game.game().variant().isRandom() == stars)
                        .orElseGet(() -> inPlaceOfTheirs(
                                request,
                                state,
                                Session.winnable(request, setup.at(Comparators.min(next, setup.level())), random))));
    }

    /** Closes that game, and begins it again with the computer first. */
    public Change startOverSecond(Request request, long id) {
        return cache.change(
                request,
                state -> inPlaceOfTheirs(
                        request,
                        state,
                        Session.againstComputer(
                                request,
                                cache.requirePlaying(state, id, request.member())
                                        .setup(),
                                1,
                                random)));
    }

    /** Swaps who starts, unless that leaves the member no chance. */
    public Session rematch(Request request, long id) {
        return playAgain(request, id, (setup, seat) -> {
            Session swapped = Session.againstComputer(request, setup, 1 - seat, random);
            return swapped.isUnwinnable() ? Session.winnable(request, setup, random) : swapped;
        });
    }

    /** The same game at another level, from the seat that can win. */
    public Session changeLevel(Request request, long id, UnaryOperator<Level> step) {
        return playAgain(
                request, id, (setup, seat) -> Session.winnable(request, setup.at(step.apply(setup.level())), random));
    }

    /** A game of Stars at the same level. */
    public Session playStars(Request request, long id) {
        return playAgain(request, id, (setup, seat) -> Session.winnable(request, setup.asStars(), random));
    }

    /** Follows a finished game with the one that {@code next} makes of its setup and the member's seat in it. */
    private Session playAgain(Request request, long id, BiFunction<Setup, Integer, Session> next) {
        return begin(request, state -> {
            Session old = cache.requireFinished(
                    state, id, game -> game.mode() == Mode.COMPUTER && game.seatOf(request.member()) >= 0);
            return next.apply(
                    old.setup().again(request, settings.of(request.place().server())), old.seatOf(request.member()));
        });
    }

    private Session begin(Request request, Function<ChannelState, Session> game) {
        return cache.change(request, state -> {
                    Session next = game.apply(state);
                    state.requireSeatFor(request.member());
                    return next;
                })
                .session();
    }

    private static Session inPlaceOfTheirs(Request request, ChannelState state, Session game) {
        state.withoutComputerGamesOf(List.of(request.member())).requireSeatFor(request.member());
        return game;
    }

    private Setup setup(Request request, Choices choices) {
        return Setup.chosen(
                request, Mode.COMPUTER, choices, settings.of(request.place().server()));
    }
}
