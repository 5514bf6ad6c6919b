package twentyone.game;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A position, and the events that led to it. Seats are numbered in the order of play, and seat 0 starts. */
public record Game(Rules rules, int seats, List<Event> events, int count, int turn) {
    public static Game start(Rules rules, int seats) {
        return new Game(rules, seats, List.of(), 0, 0);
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

    /** The game with one more event, unchecked: this is also how a stored game is replayed. */
    public Game after(Event event) {
        List<Event> longer = Stream.concat(events.stream(), Stream.of(event)).toList();
        if (event instanceof Call call) {
            return new Game(rules, seats, longer, call.last(), (turn + 1) % seats);
        }
        return new Game(rules, seats, longer, count, turn);
    }

    public int next() {
        return count + 1;
    }

    /** The most numbers that can be said now. */
    public int mostNumbers() {
        return Math.min(rules.max(), rules.target() - count);
    }

    /** Grows whenever the position changes, so it tells a current board from an outdated one. */
    public int ply() {
        return events.size();
    }

    public List<Call> calls() {
        return events.stream()
                .filter(Call.class::isInstance)
                .map(Call.class::cast)
                .toList();
    }

    public boolean everyoneCalled() {
        return calls().stream().map(Call::seat).distinct().count() == seats;
    }

    public boolean isIn(int seat) {
        return events.stream().noneMatch(event -> event instanceof DropOut out && out.seat() == seat);
    }

    public List<Integer> seatsIn() {
        return IntStream.range(0, seats).filter(this::isIn).boxed().toList();
    }

    /** The drop-out that ended the game, if it is over. */
    public Optional<DropOut> ending() {
        return !events.isEmpty() && events.get(events.size() - 1) instanceof DropOut out
                ? Optional.of(out)
                : Optional.empty();
    }

    public boolean isOver() {
        return ending().isPresent();
    }

    public Verdict verdict() {
        return ending().map(out -> verdictAfter(out.exit())).orElse(Verdict.RUNNING);
    }

    public boolean wonBy(int seat) {
        return verdict() == Verdict.DECIDED && isIn(seat);
    }

    private Verdict verdictAfter(Exit exit) {
        boolean counts = exit.reachedTarget() || exit.isWrongCall() || (exit != Exit.CANCELLED && everyoneCalled());
        return counts ? Verdict.DECIDED : Verdict.ABORTED;
    }
}
