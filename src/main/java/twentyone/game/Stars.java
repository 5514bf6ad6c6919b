package twentyone.game;

import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/** Counting to 21 for points. The number of stars is odd and the cost of 21 is even, so there are no draws. */
public record Stars(List<Integer> stars) implements Variant {
    public static final int USUAL_COUNT = 7;

    /** A layout that takes thought to win from that seat. */
    public static Stars drawFor(int seat, RandomGenerator random) {
        return draw(USUAL_COUNT, random, solver -> solver.isWorthPlayingFrom(seat));
    }

    /**
     * Draws random layouts until one fits. Never change how this uses {@code random}: the first daily puzzles depend on it.
     */
    public static Stars draw(int count, RandomGenerator random, Predicate<StarSolver> fits) {
        while (true) {
            SortedSet<Integer> drawn = new TreeSet<>();
            while (drawn.size() < count) {
                drawn.add(2 + random.nextInt(19));
            }
            if (fits.test(new StarSolver(drawn))) {
                return new Stars(List.copyOf(drawn));
            }
        }
    }

    @Override
    public boolean isWinner(Game game, int seat) {
        return game.wasPlayedOut() ? points(game, seat) > points(game, 1 - seat) : game.isIn(seat);
    }

    @Override
    public int leadAfter(Game game, Call call) {
        StarSolver solver = new StarSolver(stars);
        int lead = solver.leadWith(call.first() - 1, call.amount());
        for (Event event : game.events()) {
            if (event instanceof Call earlier && earlier.last() < call.first()) {
                lead += (earlier.seat() == call.seat() ? 1 : -1) * solver.gain(earlier.first() - 1, earlier.amount());
            }
        }
        return lead;
    }

    @Override
    public boolean isRandom() {
        return true;
    }

    @Override
    public Variant randomized(int favouredSeat, RandomGenerator random) {
        return drawFor(favouredSeat, random);
    }

    /** The points so far are the same for every call, so the solver alone decides. */
    @Override
    public Call perfectCall(Game game) {
        return new Call(game.turn(), game.next(), new StarSolver(stars).bestAmount(game.count()));
    }
}
