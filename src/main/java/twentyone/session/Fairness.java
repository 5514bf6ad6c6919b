package twentyone.session;

import jakarta.inject.Inject;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.List;
import java.util.random.RandomGenerator;
import twentyone.game.Game;
import twentyone.game.Rules;
import twentyone.game.Verdict;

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

    /** A pair's first lot is kept, and turned round with each winner. Where a coin holds the win, each duel draws its own. */
    Session begin(Session challenge) {
        boolean hostStarts = store.rivalry(
                        challenge.place().community(),
                        challenge.host(),
                        challenge.members().get(1))
                .filter(past -> !challenge.game().variant().keepsScore())
                .map(Rivalry::starts)
                .orElseGet(random::nextBoolean);
        return challenge
                .start(
                        hostStarts
                                ? challenge.members()
                                : List.of(challenge.members().get(1), challenge.host()))
                .with(isRanked(challenge) ? Point.AT_STAKE : Point.HOUSE_RULES);
    }

    /** Notes on a challenge if its duel, begun now, would score no point. */
    Session forecast(Session challenge) {
        if (!isRanked(challenge)) {
            return challenge.with(Point.HOUSE_RULES);
        }
        if (challenge.isOpenToAll()) {
            return challenge.with(
                    isAtDailyTotal(challenge.place(), challenge.host()) ? Point.HOST_AT_LIMIT : Point.AT_STAKE);
        }
        long rival = challenge.members().get(1);
        boolean hostScores = pointFor(challenge.place(), challenge.host(), rival) == Point.SCORED;
        boolean rivalScores = pointFor(challenge.place(), rival, challenge.host()) == Point.SCORED;
        if (hostScores) {
            return challenge.with(rivalScores ? Point.AT_STAKE : Point.RIVAL_AT_LIMIT);
        }
        return challenge.with(rivalScores ? Point.HOST_AT_LIMIT : Point.DAILY_LIMIT);
    }

    /** Awards the point, and notes the pair's score, if the session is a duel that has just ended. */
    Session score(Session session) {
        Game game = session.game();
        if (session.mode() != Mode.DUEL || !game.isOver()) {
            return session;
        }
        Session ended = session.with(new Stats.Score(winsWith(session, 0), winsWith(session, 1)));
        if (session.point() != Point.AT_STAKE || game.verdict() != Verdict.DECIDED) {
            return ended;
        }
        long winner = session.members().get(game.winner());
        return ended.with(
                game.isUnderWay() ? pointFor(session.place(), winner, session.rivalOf(winner)) : Point.NO_CALL);
    }

    private boolean isRanked(Session challenge) {
        Defaults usual = setups.defaults(challenge.place());
        Rules rules = challenge.setup().rules();
        return challenge.setup().isDrawn() || (rules.target() == usual.target() && rules.max() == usual.max());
    }

    private Point pointFor(Place place, long winner, long rival) {
        LocalDate today = Rivalry.dayOf(clock.instant());
        if (store.rivalry(place.community(), winner, rival)
                .filter(past ->
                        past.pointDay().equals(today) && past.pointsThatDay() >= Limits.POINTS_A_DAY_FROM_ONE_RIVAL)
                .isPresent()) {
            return Point.DAILY_LIMIT;
        }
        return isAtDailyTotal(place, winner) ? Point.DAILY_TOTAL : Point.SCORED;
    }

    private boolean isAtDailyTotal(Place place, long member) {
        return store.pointsOn(Rivalry.dayOf(clock.instant()), place.community(), member) >= Limits.POINTS_A_DAY;
    }

    /** That seat's wins over the other, with the duel that has just ended. */
    private int winsWith(Session duel, int seat) {
        return store.rivalry(
                                duel.place().community(),
                                duel.members().get(seat),
                                duel.members().get(1 - seat))
                        .map(Rivalry::wins)
                        .orElse(0)
                + (duel.game().wonBy(seat) ? 1 : 0);
    }
}
