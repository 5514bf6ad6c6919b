package twentyone.session;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import twentyone.game.Call;
import twentyone.game.CallReader;
import twentyone.game.DropOut;
import twentyone.game.Exit;
import twentyone.game.Game;
import twentyone.game.Level;
import twentyone.game.Mistakes;
import twentyone.game.Reading;
import twentyone.settings.Bounds;

/**
 * One game, from its invitation to its result.
 *
 * @param members Until the game starts, the host comes first. From then on they are in the order of their seats,
 *     followed by anyone who was left out of a party.
 * @param board the newest message that is known to have shown this session, or 0
 * @param pairScore once a duel has ended, the score of all duels between its two players, as seat 0 sees it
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
        Score pairScore) {
    /** Stands in {@code members} for the computer. */
    public static final long COMPUTER = 0;

    /** Stands in {@code members} for someone who asked to be forgotten. */
    public static final long FORGOTTEN = -1;

    /** A challenge or a lobby. The first member is its host. */
    public static Session invite(Request request, Setup setup, List<Long> members) {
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
                Score.NONE);
    }

    /** A new game with the member in that seat. If the computer starts, it has made its first call. */
    public static Session againstComputer(Request request, Setup setup, int seat, RandomGenerator random) {
        return seated(request, setup.randomize(seat, random), seat, random);
    }

    /** Like {@link #againstComputer}, with the member in the seat that can win. */
    public static Session winnable(Request request, Setup setup, RandomGenerator random) {
        Setup drawn = setup.randomize(0, random);
        return seated(request, drawn, Game.start(drawn.rules(), 2).winningCall().isPresent() ? 0 : 1, random);
    }

    private static Session seated(Request request, Setup drawn, int seat, RandomGenerator random) {
        List<Long> order = seat == 0 ? List.of(request.member(), COMPUTER) : List.of(COMPUTER, request.member());
        return invite(request, drawn, order).start(order, List.of()).letComputerMove(random);
    }

    public Mode mode() {
        return setup.mode();
    }

    public boolean isSlow() {
        return Setup.isSlow(setup.mode(), setup.seconds());
    }

    public long host() {
        return members.get(0);
    }

    public boolean isHostedBy(long member) {
        return phase == Phase.OPEN && host() == member;
    }

    /** Whether it is a challenge that names no rival, and that nobody has accepted. */
    public boolean isOpenToAll() {
        return mode() == Mode.DUEL && members.size() == 1;
    }

    /** Whose turn it is. */
    public long mover() {
        return members.get(game.turn());
    }

    /** The member's seat in the game, or -1. */
    public int seatOf(long member) {
        return players().indexOf(member);
    }

    /** Everyone who has a seat, including those who have dropped out. */
    public List<Long> players() {
        return members.subList(0, game.seats());
    }

    public List<Long> leftOut() {
        return members.subList(game.seats(), members.size());
    }

    /** Whether it is an open invitation, a running game, or a result that is still to be announced. */
    public boolean isLive() {
        return phase == Phase.OPEN || phase == Phase.PLAYING || isOwed();
    }

    /** Whether it has ended, and its players have not been told yet. */
    public boolean isOwed() {
        return timing.display() == Display.OWED || timing.display() == Display.PARKED;
    }

    public boolean hasClock() {
        return phase == Phase.PLAYING && mode() != Mode.COMPUTER;
    }

    public boolean isPlaying(long member) {
        return phase == Phase.PLAYING && seatOf(member) >= 0 && game.isIn(seatOf(member));
    }

    /** Whether the member plays in it, or has sent, got or joined it as an invitation. */
    public boolean involves(long member) {
        return isPlaying(member) || (phase == Phase.OPEN && members.contains(member));
    }

    /** Whether it is the member's turn, or a challenge that is theirs to answer. */
    public boolean waitsFor(long member) {
        return phase == Phase.PLAYING
                ? mover() == member
                : phase == Phase.OPEN && mode() == Mode.DUEL && members.indexOf(member) == 1;
    }

    /** The other member of a game for two. */
    public long rivalOf(long member) {
        return members.get(1 - seatOf(member));
    }

    /** The seat whose score is written first. Against the computer it is the member's, whoever starts. */
    public int leftSeat() {
        return members.get(0) == COMPUTER ? 1 : 0;
    }

    /** The computer answers within the member's move, so against it a move has two calls. */
    public int callsInAMove() {
        return mode() == Mode.COMPUTER ? 2 : 1;
    }

    public boolean lostToComputer() {
        return mode() == Mode.COMPUTER && game.wonBy(seatOf(COMPUTER));
    }

    /** Whether the member faces the computer from a seat that cannot win, however well they play. */
    public boolean isUnwinnable() {
        return mode() == Mode.COMPUTER
                && setup.level() == Level.PERFECT
                && Game.start(game.rules(), 2).winningCall().isPresent() == (seatOf(COMPUTER) == 0);
    }

    /** Whether a board of one would also be a board of the other. */
    public boolean samePosition(Session other) {
        return phase == other.phase && game.ply() == other.game.ply();
    }

    /** Whether the same player still has to make the same call, whoever else has dropped out. */
    public boolean sameTurn(Session other) {
        return phase == other.phase
                && game.turn() == other.game.turn()
                && game.calls().size() == other.game.calls().size();
    }

    // Invitations

    /** The member accepts this challenge, and its duel starts. */
    public Session accept(long member, boolean hostStarts) {
        if (!isOpenToAll()) {
            requireChallenged(member);
        } else if (member == host()) {
            throw Reason.OWN_CHALLENGE.refusal();
        }
        return start(hostStarts ? List.of(host(), member) : List.of(member, host()), List.of());
    }

    public Session decline(long member) {
        requireChallenged(member);
        return end(Phase.DECLINED);
    }

    public Session join(long member) {
        if (members.contains(member)) {
            throw Reason.ALREADY_JOINED.about(this);
        }
        if (members.size() == Bounds.PARTY.most()) {
            throw Reason.PARTY_FULL.refusal();
        }
        return withMembers(Stream.concat(members.stream(), Stream.of(member)).toList());
    }

    /** If the host leaves a lobby, the next member who {@code isFreeToHost} takes over. An empty lobby closes. */
    public Session leave(long member, Predicate<Long> isFreeToHost) {
        if (!members.contains(member)) {
            throw Reason.NOT_JOINED.refusal();
        }
        List<Long> others = members.stream().filter(other -> other != member).toList();
        if (others.isEmpty()) {
            return close();
        }
        long host = host() != member
                ? host()
                : others.stream().filter(isFreeToHost).findFirst().orElse(others.get(0));
        return withMembers(
                Stream.concat(Stream.of(host), others.stream()).distinct().toList());
    }

    /** Seats the players in that order. */
    public Session start(List<Long> order, List<Long> leftOut) {
        return next(
                Phase.PLAYING,
                Stream.concat(order.stream(), leftOut.stream()).toList(),
                Game.start(setup.rules(), order.size()));
    }

    /** Nobody has accepted or started it in time. */
    public Session expire() {
        return end(Phase.LAPSED);
    }

    /** Ends a live session with no result. If its result is still to be announced, that is given up. */
    public Session close() {
        return switch (phase) {
            case OPEN -> end(Phase.WITHDRAWN);
            case PLAYING -> end(Phase.CLOSED);
            default -> markAs(Display.SEEN);
        };
    }

    // Moves. Against the computer, each call includes the computer's answer.

    /** The member types a call. A wrong one costs nothing if it is right on one of the {@code otherBoards} that they may be looking at. */
    public Session count(long member, String typed, Supplier<Stream<Game>> otherBoards, RandomGenerator random) {
        requireTurn(member);
        Reading reading = CallReader.read(typed, game);
        if (reading instanceof Reading.Legal legal) {
            return play(game.call(legal.amount())).letComputerMove(random);
        }
        if (!(reading instanceof Reading.Wrong wrong)) {
            throw new Refusal(Reason.NO_CALL, this, reading, null);
        }
        if (otherBoards.get().anyMatch(other -> CallReader.read(typed, other) instanceof Reading.Legal)) {
            throw Reason.OTHER_BOARD.about(this);
        }
        if (game.rules().mistakes() == Mistakes.RETRY) {
            throw new Refusal(Reason.WRONG_CALL, this, reading, null);
        }
        return play(game.after(new DropOut(game.turn(), wrong.exit(), wrong.number(), wrong.said())));
    }

    /** The member taps the button for {@code amount} numbers, on a board that was drawn at {@code ply}. */
    public Session tap(long member, int ply, int amount, RandomGenerator random) {
        if (ply > game.ply()) {
            throw Reason.BOARD_AHEAD.about(this);
        }
        // In a party, someone else may just have left. The buttons then still say the same numbers.
        boolean isCurrent = ply == game.ply()
                || (mode() == Mode.PARTY
                        && mover() == member
                        && game.events().stream().skip(ply).noneMatch(Call.class::isInstance));
        if (!isCurrent || amount < 1 || amount > game.mostNumbers()) {
            throw Reason.OUTDATED_BOARD.about(this);
        }
        requireTurn(member);
        return play(game.call(amount)).letComputerMove(random);
    }

    /** Before the first call: begins again with the seats swapped, no hint used, and any random layout drawn anew. */
    public Session letComputerStart(RandomGenerator random) {
        if (mode() != Mode.COMPUTER || game.ply() > 0) {
            throw Reason.OUTDATED_BOARD.about(this);
        }
        Setup drawn = setup.placeStars(1, random);
        Game fresh = Game.start(drawn.rules(), 2);
        return new Session(id, place, drawn, phase, List.of(COMPUTER, host()), fresh, point, timing, board, pairScore)
                .letComputerMove(random);
    }

    public Session takeHint() {
        if (mode() != Mode.COMPUTER) {
            throw Reason.NO_HINTS.refusal();
        }
        return play(game.withHint());
    }

    public Session resign(long member) {
        return dropOut(member, Exit.RESIGNED);
    }

    /** An admin takes the member out of the game or the lobby, or withdraws their invitation. */
    public Session cancel(long member) {
        if (phase != Phase.OPEN) {
            return dropOut(member, Exit.CANCELLED);
        }
        return host() == member ? close() : leave(member, other -> true);
    }

    /** The player whose turn it is has run out of time. */
    public Session forfeit() {
        return dropOut(mover(), Exit.TIMED_OUT);
    }

    /** Closes the game because the bot was away for too long. */
    public Session callOff() {
        return withTiming(timing.withOvertime(Overtime.CALLED_OFF)).close();
    }

    // Bookkeeping

    /** A game that has just been decided stays live until its result has been shown. */
    public Session oweResult() {
        return phase == Phase.FINISHED ? markAs(Display.OWED) : this;
    }

    public Session startTurn(Instant now) {
        return withTiming(timing.startTurn(now));
    }

    public Session restartClock(Instant now) {
        return withTiming(timing.restartClock(now));
    }

    /** Its player has seen the position, so this clock runs whether or not a new board appears. */
    public Session extend(Overtime overtime, Instant now) {
        return withTiming(timing.withOvertime(overtime).restartClock(now))
                .markAs(overtime == Overtime.DAY ? Display.SEEN : Display.REMINDED);
    }

    /** In a lobby, notes who has joined since it was as {@code before}. */
    public Session noteJoins(Session before, Instant now) {
        return withTiming(timing.withWaiting(
                members.stream()
                        .map(member -> before.members.contains(member) ? before.joinedAt(member) : now)
                        .toList(),
                List.of()));
    }

    /** Gives a longer first turn to whoever waited long in the invitation. Whoever accepts a challenge has not waited. */
    public Session waitForMembersOf(Session invitation, Instant now) {
        List<Integer> away = players().stream()
                .filter(member -> mode() == Mode.PARTY || member == invitation.host())
                .filter(member -> now.isAfter(invitation.joinedAt(member).plus(Schedule.LONG_WAIT)))
                .map(this::seatOf)
                .toList();
        return withTiming(timing.withWaiting(List.of(), away));
    }

    /** The same session by a clock that is that much ahead of the host's. */
    public Session shiftedBy(Duration shift) {
        return withTiming(timing.shiftedBy(shift));
    }

    public Session markAs(Display display) {
        return withTiming(timing.markAs(display));
    }

    public Session shownOn(long message) {
        return new Session(id, place, setup, phase, members, game, point, timing, message, pairScore);
    }

    public Session withPoint(Point next) {
        return new Session(id, place, setup, phase, members, game, next, timing, board, pairScore);
    }

    public Session withPairScore(Score next) {
        return new Session(id, place, setup, phase, members, game, point, timing, board, next);
    }

    public Session withMembers(List<Long> next) {
        return next(phase, next, game);
    }

    private Instant joinedAt(long member) {
        return timing.joinedAt().isEmpty()
                ? timing.openedAt()
                : timing.joinedAt().get(members.indexOf(member));
    }

    private void requireChallenged(long member) {
        if (mode() != Mode.DUEL || members.indexOf(member) != 1) {
            throw Reason.NOT_INVITED.refusal();
        }
    }

    private void requireTurn(long member) {
        if (mover() != member) {
            throw Reason.NOT_YOUR_TURN.about(this);
        }
    }

    private Session letComputerMove(RandomGenerator random) {
        return phase == Phase.PLAYING && mover() == COMPUTER
                ? play(game.call(setup.level().choose(game, random)))
                : this;
    }

    private Session dropOut(long member, Exit exit) {
        return play(game.after(new DropOut(seatOf(member), exit, 0)));
    }

    private Session play(Game next) {
        return next(next.isOver() ? Phase.FINISHED : phase, members, next);
    }

    private Session end(Phase last) {
        return next(last, members, game);
    }

    private Session next(Phase nextPhase, List<Long> nextMembers, Game nextGame) {
        return new Session(id, place, setup, nextPhase, nextMembers, nextGame, point, timing, board, pairScore);
    }

    private Session withTiming(Timing next) {
        return new Session(id, place, setup, phase, members, game, point, next, board, pairScore);
    }
}
