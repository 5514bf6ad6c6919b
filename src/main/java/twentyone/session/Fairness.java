package twentyone.session;

import jakarta.inject.Inject;
import java.time.InstantSource;
import java.util.List;
import java.util.random.RandomGenerator;
import twentyone.game.Game;
import twentyone.game.Rules;
import twentyone.game.Verdict;
import twentyone.session.internal.Limits;

/** Keeps duels fair: the seat decides a game for two, and points must not be farmed. */
final class Fairness {

    private final SessionStore store;
    private final SetupFactory setups;
    private final RandomGenerator random;
    private final InstantSource clock;

    @Inject
    Fairness(SessionStore store, SetupFactory setups, RandomGenerator random, InstantSource clock) {
        this.store = store;
        this.setups = setups;
        this.random = random;
        this.clock = clock;
    }

    /** A lot is only drawn for a pair's first duel. The store keeps it, and turns it round with each winner. */
    Session begin(Session challenge) {
        boolean hostStarts = store.rivalry(
                        challenge.place().server(),
                        challenge.host(),
                        challenge.members().get(1))
                .map(Rivalry::starts)
                .orElseGet(random::nextBoolean);
        Defaults usual = setups.defaults(challenge.place());
        Rules rules = challenge.setup().rules();
        boolean ranked =
                challenge.setup().isDrawn() || (rules.target() == usual.target() && rules.max() == usual.max());
        return challenge
                .start(
                        hostStarts
                                ? challenge.members()
                                : List.of(challenge.members().get(1), challenge.host()))
                .with(ranked ? Point.AT_STAKE : Point.HOUSE_RULES);
    }

    /** Awards the point if the session is a duel that has just been won. */
    Session score(Session session) {
        Game game = session.game();
        if (session.point() != Point.AT_STAKE || game.verdict() != Verdict.DECIDED) {
            return session;
        }
        if (!game.rules().binding() && !game.everyoneCalled()) {
            return session.with(Point.NO_CALL);
        }
        long winner = session.members().get(game.winner());
        boolean atLimit = store.rivalry(session.place().server(), winner, session.rivalOf(winner))
                .filter(past -> past.pointDay().equals(Rivalry.dayOf(clock.instant()))
                        && past.pointsThatDay() >= Limits.POINTS_A_DAY_FROM_ONE_RIVAL)
                .isPresent();
        return session.with(atLimit ? Point.DAILY_LIMIT : Point.SCORED);
    }
}
