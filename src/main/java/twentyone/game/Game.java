package twentyone.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A position, and the events that led to it. Seats are numbered in the order of play, and seat 0 starts.
 *
 * @param direction 1 while play goes up the seats, and -1 while it is reversed
 */
public record Game(Rules rules, int seats, List<Event> events, int count, int turn, int direction) {
    public static Game start(Rules rules, int seats) {
        return new Game(rules, seats, List.of(), 0, 0, 1);
    }

    /** The seat whose turn it is says the next {@code amount} numbers. */
    public Game call(int amount) {
        if (isOver() || amount < 1 || amount > mostNumbers()) {
            throw new IllegalArgumentException("Cannot say " + amount + " numbers after " + count);
        }
        Game game = after(new Call(turn, next(), amount));
        return switch (rules.target() - game.count) {
            case 0 -> game.after(new DropOut(turn, Exit.SAID_TARGET, rules.target()));
            case 1 -> game.after(new DropOut(game.turn, Exit.LEFT_WITH_TARGET, rules.target()));
            default -> game;
        };
    }

    /** Adds an event without checking that it is legal. This is also how a stored game is replayed. */
    public Game after(Event event) {
        List<Event> longer = new ArrayList<>(events);
        longer.add(event);
        Game game = new Game(rules, seats, List.copyOf(longer), count, turn, direction);
        if (event instanceof Call call) {
            return game.passTurn(call);
        }
        if (event instanceof DropOut out && !game.isOver()) {
            boolean newRound = out.exit().reachedTarget();
            return game.at(
                    newRound ? 0 : count,
                    newRound || out.seat() == turn ? seatAfter(out.seat(), direction) : turn,
                    direction);
        }
        return game;
    }

    public int next() {
        return count + 1;
    }

    /** The most numbers that can be said now. */
    public int mostNumbers() {
        return Math.min(rules.max(), rules.target() - count);
    }

    /** The call that beats any opponent from here, in a game for two. */
    public Optional<Call> winningCall() {
        return Optional.of(perfectCall()).filter(call -> variant().leadAfter(this, call) > 0);
    }

    /** What a player who makes no mistake says next, in a game for two. */
    public Call perfectCall() {
        return variant().perfectCall(this);
    }

    /** The end that a game for two comes to, if both play their best from here. */
    public Game playedOut() {
        return isOver() ? this : call(perfectCall().amount()).playedOut();
    }

    public Variant variant() {
        return rules.variant();
    }

    /** The target is only marked as a trap where there are others. */
    public boolean showsTrapOn(int number) {
        return variant().traps().contains(number)
                || (number == rules.target() && !variant().traps().isEmpty());
    }

    /** The number of moves so far. Buttons carry it, so that a tap on an outdated board can be recognized. */
    public int ply() {
        return events.size() - (hinted() ? 1 : 0);
    }

    public boolean hinted() {
        return events.contains(new Hint());
    }

    public Game withHint() {
        return hinted() ? this : after(new Hint());
    }

    public List<Call> calls() {
        return events.stream()
                .filter(Call.class::isInstance)
                .map(Call.class::cast)
                .toList();
    }

    public Optional<Call> lastCall() {
        return calls().stream().reduce((earlier, later) -> later);
    }

    /** The position before that many of its latest calls, or at its start if it has fewer. */
    public Game beforeLatestCalls(int amount) {
        List<Call> calls = calls();
        return upTo(calls.size() < amount ? 0 : events.lastIndexOf(calls.get(calls.size() - amount)));
    }

    /** The position after that many events. */
    Game upTo(int length) {
        Game earlier = start(rules, seats);
        for (Event event : events.subList(0, length)) {
            earlier = earlier.after(event);
        }
        return earlier;
    }

    /** Whether the player to move has yet to make their first call. */
    public boolean isOpening() {
        return calls().stream().noneMatch(call -> call.seat() == turn);
    }

    public boolean everyoneCalled() {
        return calls().stream().map(Call::seat).distinct().count() == seats;
    }

    /** Whether leaving a game for two now loses it, rather than aborts it. */
    public boolean isUnderWay() {
        return rules.binding() || everyoneCalled();
    }

    /** Why the seat left, if it has. */
    private Optional<Exit> exitOf(int seat) {
        for (Event event : events) {
            if (event instanceof DropOut out && out.seat() == seat) {
                return Optional.of(out.exit());
            }
        }
        return Optional.empty();
    }

    public boolean isIn(int seat) {
        return exitOf(seat).isEmpty();
    }

    public List<Integer> seatsIn() {
        return IntStream.range(0, seats).filter(this::isIn).boxed().toList();
    }

    /** Whether a call of two numbers reverses the order now, and a longer one skips a player. */
    public boolean hasTwists() {
        return rules.style() == Style.REVERSE && seatsIn().size() > 2;
    }

    /** The drop-out that ended the game, if it is over. */
    public Optional<DropOut> ending() {
        return !events.isEmpty()
                        && events.get(events.size() - 1) instanceof DropOut out
                        && (seatsIn().size() == 1 || (out.exit().reachedTarget() && !rules.knockout()))
                ? Optional.of(out)
                : Optional.empty();
    }

    public boolean isOver() {
        return ending().isPresent();
    }

    /** Whether it ended with the last number, rather than with someone leaving early. */
    public boolean wasPlayedOut() {
        return ending().filter(out -> out.exit().reachedTarget()).isPresent();
    }

    /** Whether it ended with one loser and everyone else winning, as a party does without knockout. */
    public boolean endedWithLoser() {
        return rules.party() && !rules.knockout() && wasPlayedOut();
    }

    public Verdict verdict() {
        return ending().map(out -> counts(out.exit()) ? Verdict.DECIDED : Verdict.ABORTED)
                .orElse(Verdict.RUNNING);
    }

    public boolean wonBy(int seat) {
        return verdict() == Verdict.DECIDED && variant().isWinner(this, seat);
    }

    /** The first seat that won, which in a game for two or a knockout is the only one. */
    public int winner() {
        return IntStream.range(0, seats).filter(this::wonBy).findFirst().orElseThrow();
    }

    public boolean lostBy(int seat) {
        return verdict() == Verdict.DECIDED && !wonBy(seat) && !exitOf(seat).equals(Optional.of(Exit.CANCELLED));
    }

    private boolean counts(Exit lastExit) {
        if (lastExit == Exit.CANCELLED) {
            return false;
        }
        if (rules.party()) {
            return !calls().isEmpty();
        }
        return lastExit.reachedTarget() || lastExit.isWrongCall() || isUnderWay();
    }

    private Game passTurn(Call call) {
        boolean twists = hasTwists();
        int way = twists && call.amount() == 2 ? -direction : direction;
        int neighbour = seatAfter(call.seat(), way);
        return at(call.last(), twists && call.amount() >= 3 ? seatAfter(neighbour, way) : neighbour, way);
    }

    int seatAfter(int seat, int way) {
        int neighbour = Math.floorMod(seat + way, seats);
        return isIn(neighbour) ? neighbour : seatAfter(neighbour, way);
    }

    private Game at(int newCount, int newTurn, int newDirection) {
        return new Game(rules, seats, events, newCount, newTurn, newDirection);
    }
}
