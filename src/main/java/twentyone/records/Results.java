package twentyone.records;

import jakarta.inject.Inject;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import twentyone.db.Database;
import twentyone.game.Game;
import twentyone.game.Party;
import twentyone.game.Rules;
import twentyone.session.DiscordTime;
import twentyone.session.Mode;
import twentyone.session.Phase;
import twentyone.session.Place;
import twentyone.session.Point;
import twentyone.session.Session;

/** Adds games to the records. Each total changes in one statement, so games that end together cannot lose a count. */
public record Results(Database database, Records records, DiscordTime time) {

    @Inject
    public Results {}

    /** Call it for each change, in the transaction that stores the session. */
    public void add(Optional<Session> before, Session session) {
        boolean isNewPhase =
                before.filter(old -> old.phase() == session.phase()).isEmpty();
        if (session.mode() == Mode.PARTY) {
            List<Integer> losers = new Party(session.game()).losers();
            if (isNewPhase || !losers.equals(new Party(before.orElseThrow().game()).losers())) {
                losers.forEach(seat -> addPartyLoss(session, seat));
            }
        }
        if (isNewPhase) {
            addPhase(session);
        }
    }

    /** A party's loser may go on to other games while it runs, so their loss counts at once. The seat notes that it has. */
    private void addPartyLoss(Session party, int seat) {
        if (database.execute(
                        "UPDATE seats SET loss_counted = 1 WHERE session_id = ? AND seat = ? AND loss_counted = 0 AND member_id + 0 > 0",
                        party.id(),
                        seat)
                == 1) {
            addToTally(party, party.members().get(seat), false);
        }
    }

    private void addPhase(Session session) {
        Game game = session.game();
        for (int seat = 0; seat < game.seats(); seat++) {
            long member = session.members().get(seat);
            boolean isPerson = member != Session.COMPUTER && member != Session.FORGOTTEN;
            if (session.mode() == Mode.DUEL && session.phase() == Phase.PLAYING) {
                startRivalry(session, member);
            } else if (isPerson && (game.wonBy(seat) || (game.lostBy(seat) && session.mode() != Mode.PARTY))) {
                addToTally(session, member, game.wonBy(seat));
                if (session.mode() == Mode.DUEL) {
                    addDuel(session, member, game.wonBy(seat));
                }
            }
        }
    }

    /** Keeps the first random starter of a pair, so that aborting a duel cannot be used to draw again. */
    private void startRivalry(Session duel, long member) {
        database.insert(
                "rivalries",
                Map.of(
                        "server_id",
                        duel.place().community(),
                        "member_id",
                        member,
                        "rival_id",
                        duel.rivalOf(member),
                        "starts",
                        duel.seatOf(member) == 0,
                        "starts_other",
                        duel.seatOf(member) == 0));
    }

    private void addToTally(Session session, long member, boolean won) {
        String column = session.mode().name().toLowerCase(Locale.ROOT) + (won ? "_won" : "_lost");
        String statement = """
                INSERT INTO tallies (community_id, member_id, COLUMN, streak, best_streak, hardest) VALUES (?, ?, 1, ?, ?, ?)
                ON CONFLICT (community_id, member_id) DO UPDATE SET
                    COLUMN = tallies.COLUMN + 1,
                    streak = (tallies.streak + 1) * excluded.streak,
                    best_streak = tallies.best_streak + CASE tallies.streak WHEN tallies.best_streak THEN excluded.streak ELSE 0 END,
                    hardest = CASE WHEN excluded.hardest > tallies.hardest THEN excluded.hardest ELSE tallies.hardest END""";
        boolean beatsLevel = won
                && session.mode() == Mode.COMPUTER
                && !session.game().hinted()
                && session.game().rules().target() >= Rules.PLAIN.target();
        database.execute(
                statement.replace("COLUMN", column),
                session.place().community(),
                member,
                won,
                won,
                beatsLevel ? session.setup().level().strength() : 0);
    }

    private void addDuel(Session duel, long member, boolean won) {
        long community = duel.place().community();
        LocalDate today = time.today();
        boolean scored = won && duel.point() == Point.SCORED;
        database.execute(
                """
                UPDATE rivalries SET wins = wins + ?, COLUMN = coalesce(?, COLUMN),
                    day_points = ? + CASE point_day WHEN ? THEN day_points ELSE 0 END, point_day = ?
                WHERE server_id = ? AND member_id = ? AND rival_id = ?""".replace("COLUMN", Fairness.hasServersRules(duel) ? "starts" : "starts_other"),
                won,
                Fairness.passesStartOn(duel) ? duel.seatOf(member) == 1 : null,
                scored,
                today,
                today,
                community,
                member,
                duel.rivalOf(member));
        if (scored) {
            addPoint(duel.place(), member, today);
        }
    }

    private void addPoint(Place place, long member, LocalDate today) {
        String daily = """
                UPDATE tallies SET day_points = 1 + CASE point_day WHEN ? THEN day_points ELSE 0 END, point_day = ?
                WHERE community_id = ? AND member_id = ?""";
        database.execute(daily, today, today, place.community(), member);
        records.addPoints(Contest.DUELS, YearMonth.from(today), place, member, 1);
    }
}
