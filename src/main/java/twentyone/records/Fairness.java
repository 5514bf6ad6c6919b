package twentyone.records;

import jakarta.inject.Inject;
import java.util.random.RandomGenerator;
import twentyone.game.Game;
import twentyone.game.Rules;
import twentyone.game.Verdict;
import twentyone.session.Limits;
import twentyone.session.Mode;
import twentyone.session.Place;
import twentyone.session.Point;
import twentyone.session.Score;
import twentyone.session.Session;
import twentyone.settings.Defaults;
import twentyone.settings.Settings;

/** Decides who starts a duel, since the seat can decide the game, and whether its winner gets a point. */
public record Fairness(Records records, Settings settings, RandomGenerator random) {

    @Inject
    public Fairness {}

    /** Notes on a new challenge whether its winner would get a point, so that the invitation can say so. */
    public Session forecast(Session challenge) {
        Place place = challenge.place();
        if (!isRanked(challenge)) {
            return challenge.withPoint(Point.HOUSE_RULES);
        }
        if (challenge.isOpenToAll()) {
            return challenge.withPoint(isAtDailyTotal(place, challenge.host()) ? Point.HOST_AT_LIMIT : Point.AT_STAKE);
        }
        long rival = challenge.members().get(1);
        boolean hostScores = pointFor(place, challenge.host(), rival) == Point.SCORED;
        boolean rivalScores = pointFor(place, rival, challenge.host()) == Point.SCORED;
        if (hostScores) {
            return challenge.withPoint(rivalScores ? Point.AT_STAKE : Point.RIVAL_AT_LIMIT);
        }
        return challenge.withPoint(rivalScores ? Point.HOST_AT_LIMIT : Point.DAILY_LIMIT);
    }

    /**
     * A pair's first starter is random. After that the two take turns, except on a random layout. Duels with other rules
     * than the server's take turns separately, or a player could use them to get the same seat in every duel that
     * counts.
     */
    public Session startDuel(Session invitation, long accepter) {
        Session challenge = invitation.withPoint(isRanked(invitation) ? Point.AT_STAKE : Point.HOUSE_RULES);
        boolean hostStarts = records.rivalry(challenge.place(), challenge.host(), accepter)
                .filter(past -> !challenge.game().variant().isRandom())
                .map(past -> hasServersRules(challenge) ? past.starts() : past.startsOther())
                .orElseGet(random::nextBoolean);
        return challenge.accept(accepter, hostStarts);
    }

    /** If the session is a duel that has just ended, awards its point and notes the pair's new score. */
    public Session score(Session session) {
        Game game = session.game();
        if (session.mode() != Mode.DUEL || !game.isOver()) {
            return session;
        }
        Score before = records.against(
                session.place(), session.members().get(0), session.members().get(1));
        Session ended = session.withPairScore(
                new Score(before.won() + (game.wonBy(0) ? 1 : 0), before.lost() + (game.wonBy(1) ? 1 : 0)));
        if (session.point() != Point.AT_STAKE || game.verdict() != Verdict.DECIDED) {
            return ended;
        }
        long winner = session.members().get(game.winner());
        return ended.withPoint(
                game.isUnderWay() ? pointFor(session.place(), winner, session.rivalOf(winner)) : Point.NO_CALL);
    }

    /**
     * Whether the other player starts next time. Only a duel that was really played swaps them, or a player could lose
     * one at once to get the better seat.
     */
    static boolean passesStartOn(Session duel) {
        return duel.game().isUnderWay() && !duel.game().variant().isRandom();
    }

    static boolean hasServersRules(Session duel) {
        return duel.point() != Point.HOUSE_RULES && !duel.setup().isRandom();
    }

    private boolean isRanked(Session challenge) {
        Defaults usual = settings.of(challenge.place().server());
        Rules rules = challenge.setup().rules();
        return challenge.setup().isRandom() || (rules.target() == usual.target() && rules.max() == usual.max());
    }

    private Point pointFor(Place place, long winner, long rival) {
        if (records.rivalry(place, winner, rival).map(Rivalry::pointsToday).orElse(0)
                >= Limits.POINTS_A_DAY_FROM_ONE_RIVAL) {
            return Point.DAILY_LIMIT;
        }
        return isAtDailyTotal(place, winner) ? Point.DAILY_TOTAL : Point.SCORED;
    }

    private boolean isAtDailyTotal(Place place, long member) {
        return records.pointsToday(place, member) >= Limits.POINTS_A_DAY;
    }
}
