package twentyone.records;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A community's top players, and one member's own standing if they have any points.
 *
 * @param moreTied how many others have as many points as the last of {@code top}
 */
public record Leaderboard(List<Standing> top, int moreTied, Optional<Standing> own) {
    public static final int SIZE = 10;
    public static final Leaderboard EMPTY = new Leaderboard(List.of(), 0, Optional.empty());

    /** Those with that rank or a better one. */
    public Leaderboard downTo(int rank) {
        List<Standing> first =
                top.stream().filter(standing -> standing.rank() <= rank).toList();
        return new Leaderboard(first, first.equals(top) ? moreTied : 0, Optional.empty());
    }

    public Stream<Long> members() {
        return top.stream().map(Standing::member);
    }

    /** Ties share a rank. */
    public record Standing(int rank, long member, int points) {}
}
