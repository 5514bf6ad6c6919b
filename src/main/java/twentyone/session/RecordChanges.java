package twentyone.session;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import twentyone.game.Game;
import twentyone.game.Level;
import twentyone.game.Rules;

/** What storing a session adds to the records. The store writes it in the same transaction. */
public record RecordChanges(List<Lot> lots, List<Result> results, List<DuelResult> duels) {
    /** Who starts between two members, unless that has been drawn before. */
    public record Lot(long member, long rival, boolean starts) {}

    /** A game that a member won or lost, and the level that it counts as beating. */
    public record Result(long member, Mode mode, boolean won, Optional<Level> beaten) {}

    /** A decided duel, from one member's side. With no {@code startsNext}, whoever was to start still is. */
    public record DuelResult(
            long member, long rival, boolean won, Optional<Boolean> startsNext, boolean scored, LocalDate day) {}

    private static final RecordChanges NONE = new RecordChanges(List.of(), List.of(), List.of());

    public static RecordChanges between(Optional<Session> before, Session session) {
        if (before.filter(old -> old.phase() == session.phase()).isPresent()) {
            return NONE;
        }
        boolean duel = session.mode() == Mode.DUEL;
        List<Lot> lots = duel && session.phase() == Phase.PLAYING
                ? session.members().stream().map(member -> lot(session, member)).toList()
                : List.of();
        List<Result> results = IntStream.range(0, session.game().seats())
                .filter(seat -> hasResult(session, seat))
                .mapToObj(seat -> result(session, seat))
                .toList();
        return new RecordChanges(
                lots,
                results,
                duel
                        ? results.stream()
                                .map(result -> duelResult(session, result))
                                .toList()
                        : List.of());
    }

    private static Lot lot(Session duel, long member) {
        return new Lot(member, duel.rivalOf(member), duel.seatOf(member) == 0);
    }

    private static boolean hasResult(Session session, int seat) {
        long member = session.members().get(seat);
        return member != Session.COMPUTER
                && member != Session.FORGOTTEN
                && (session.game().wonBy(seat) || session.game().lostBy(seat));
    }

    private static Result result(Session session, int seat) {
        Game game = session.game();
        boolean beatsLevel = game.wonBy(seat)
                && session.mode() == Mode.COMPUTER
                && !game.hinted()
                && game.rules().target() >= Rules.PLAIN.target();
        return new Result(
                session.members().get(seat),
                session.mode(),
                game.wonBy(seat),
                beatsLevel ? Optional.of(session.setup().level()) : Optional.empty());
    }

    /** The seat decides a game for two, so whoever went second starts the next, unless it was thrown at once or played for points. */
    private static DuelResult duelResult(Session duel, Result result) {
        return new DuelResult(
                result.member(),
                duel.rivalOf(result.member()),
                result.won(),
                duel.game().isUnderWay() && !duel.game().variant().keepsScore()
                        ? Optional.of(duel.seatOf(result.member()) == 1)
                        : Optional.empty(),
                result.won() && duel.point() == Point.SCORED,
                Rivalry.dayOf(duel.timing().changedAt()));
    }
}
