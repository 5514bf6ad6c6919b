package twentyone.session;

import java.util.List;
import twentyone.game.Game;
import twentyone.game.Level;
import twentyone.game.Rules;

/**
 * One game, from its invitation to its result.
 *
 * @param members the host first until the game starts, from then on in the order of the seats, and after those
 *     whoever was left out of a party
 * @param board the newest message that is known to have shown this session, or 0
 * @param pairScore once a duel has ended, all the duels of its pair so far, as seat 0 sees them
 */
public record Session(
        long id,
        Place place,
        Setup setup,
        Phase phase,
        List<Long> members,
        Game game,
        Point point,
        Timing timing,
        long board,
        Stats.Score pairScore) {
    /** Stands in {@code members} for the computer. */
    public static final long COMPUTER = 0;

    /** Stands in {@code members} for someone who asked to be forgotten. */
    public static final long FORGOTTEN = -1;

    static Session open(Request request, Setup setup, List<Long> members) {
        return new Session(
                request.id(),
                request.place(),
                setup,
                Phase.OPEN,
                members,
                Game.start(setup.rules(), 0),
                Point.NONE,
                Timing.UNSET,
                0,
                Stats.Score.NONE);
    }

    public Mode mode() {
        return setup.mode();
    }

    public long host() {
        return members.get(0);
    }

    /** Whether it is, or was, a challenge that names nobody. */
    public boolean isOpenToAll() {
        return mode() == Mode.DUEL && members.size() == 1;
    }

    /** Whose turn it is. */
    public long mover() {
        return members.get(game.turn());
    }

    /** The member's seat in the game, or -1. */
    public int seatOf(long member) {
        return members.subList(0, game.seats()).indexOf(member);
    }

    public List<Long> leftOut() {
        return members.subList(game.seats(), members.size());
    }

    /** Whether its channel still needs it at hand. */
    public boolean isLive() {
        return phase == Phase.OPEN || phase == Phase.PLAYING || isOwed();
    }

    public boolean isOwed() {
        return timing.display() == Timing.Display.OWED || timing.display() == Timing.Display.PARKED;
    }

    public boolean hasClock() {
        return phase == Phase.PLAYING && mode() != Mode.COMPUTER;
    }

    boolean isPlaying(long member) {
        return phase == Phase.PLAYING && seatOf(member) >= 0 && game.isIn(seatOf(member));
    }

    /** The other member of a game for two. */
    public long rivalOf(long member) {
        return members.get(1 - seatOf(member));
    }

    public boolean lostToComputer() {
        return mode() == Mode.COMPUTER && game.wonBy(seatOf(COMPUTER));
    }

    /** Whether the member's seat was lost from the start, however well they played. */
    public boolean wasUnwinnable() {
        return lostToComputer()
                && setup.level() == Level.PERFECT
                && Game.start(game.rules(), 2).winningCall().isPresent() == (seatOf(COMPUTER) == 0);
    }

    /** Whether both show the same moment of a session, so that a board of one is a board of the other. */
    public boolean samePosition(Session other) {
        return phase == other.phase && game.ply() == other.game.ply();
    }

    /** Whether the same player is still to make the same call, whoever else has left. */
    boolean sameTurn(Session other) {
        return phase == other.phase
                && game.turn() == other.game.turn()
                && game.calls().size() == other.game.calls().size();
    }

    Session start(List<Long> order) {
        return new Session(
                id,
                place,
                setup,
                Phase.PLAYING,
                order,
                Game.start(setup.rules(), order.size()),
                point,
                timing,
                board,
                pairScore);
    }

    Session with(Game next) {
        return new Session(
                id,
                place,
                setup,
                next.isOver() ? Phase.FINISHED : phase,
                members,
                next,
                point,
                timing,
                board,
                pairScore);
    }

    Session with(Phase next) {
        return new Session(id, place, setup, next, members, game, point, timing, board, pairScore);
    }

    /** For a game in which nothing has been said. */
    Session with(Rules next) {
        Game same = new Game(next, game.seats(), game.events(), game.count(), game.turn(), game.direction());
        return new Session(id, place, setup.with(next), phase, members, same, point, timing, board, pairScore);
    }

    Session withMembers(List<Long> next) {
        return new Session(id, place, setup, phase, next, game, point, timing, board, pairScore);
    }

    Session on(long message) {
        return new Session(id, place, setup, phase, members, game, point, timing, message, pairScore);
    }

    Session with(Timing next) {
        return new Session(id, place, setup, phase, members, game, point, next, board, pairScore);
    }

    Session with(Point next) {
        return new Session(id, place, setup, phase, members, game, next, timing, board, pairScore);
    }

    Session with(Stats.Score next) {
        return new Session(id, place, setup, phase, members, game, point, timing, board, next);
    }

    Session with(Timing.Display display) {
        return with(timing.with(display));
    }

    /** For an ending that no reply will show: it is kept at hand until the players have been told. */
    Session owedIfOver() {
        return phase == Phase.FINISHED ? with(Timing.Display.OWED) : this;
    }
}
