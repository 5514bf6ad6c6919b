package twentyone.game;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** Counting to 21 for points, on one layout. The number of stars is odd and a trap's cost is even, so there are no draws. */
public record Stars(List<Integer> stars, List<Integer> traps) implements Variant {
    /** Stands in until a layout is drawn. */
    public static final Stars EMPTY = new Stars(List.of(), List.of());

    private static final int STARS = 7;
    private static final int MOST_TRAPS = 3;

    /** Reads two lists such as {@code 5 8 17}. */
    public static Stars parse(String stars, String traps) {
        return new Stars(numbers(stars), numbers(traps));
    }

    /** Draws layouts until one takes thought to win from that seat. */
    public static Stars drawFor(int seat, RandomGenerator random) {
        int traps = 1 + random.nextInt(MOST_TRAPS);
        while (true) {
            List<Integer> places = random.ints(2, Rules.PLAIN.target())
                    .distinct()
                    .limit(STARS + traps)
                    .boxed()
                    .toList();
            Stars layout = new Stars(
                    places.stream().limit(STARS).sorted().toList(),
                    places.stream().skip(STARS).sorted().toList());
            if (new StarSolver(layout).isWorthPlayingFrom(seat)) {
                return layout;
            }
        }
    }

    @Override
    public boolean isWinner(Game game, int seat) {
        return game.wasPlayedOut() ? points(game, seat) > points(game, 1 - seat) : game.isIn(seat);
    }

    @Override
    public int leadAfter(Game game, Call call) {
        StarSolver solver = new StarSolver(this);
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
        return new Call(game.turn(), game.next(), new StarSolver(this).bestAmount(game.count()));
    }

    private static List<Integer> numbers(String text) {
        return Arrays.stream(text.split(" "))
                .filter(word -> !word.isEmpty())
                .map(Integer::valueOf)
                .toList();
    }
}
