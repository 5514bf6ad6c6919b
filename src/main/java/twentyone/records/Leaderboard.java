package twentyone.records;

import java.util.List;
import java.util.Optional;

/** A community's top players, and one member's own standing if they have any points. */
public record Leaderboard(List<Standing> top, Optional<Standing> own) {
    public static final int SIZE = 10;

    /** Whoever is first, alone or tied. */
    public List<Standing> leaders() {
        return top.stream().filter(standing -> standing.rank() == 1).toList();
    }

    /** Ties share a rank. */
    public record Standing(int rank, long member, int points) {}
}
