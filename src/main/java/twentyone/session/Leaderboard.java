package twentyone.session;

import java.util.List;
import java.util.Optional;

/** The best of a server, and where one member stands if they have a point. */
public record Leaderboard(List<Standing> top, Optional<Standing> own) {
    public static final int SIZE = 10;

    /** Ties share a rank. */
    public record Standing(int rank, long member, int points) {}
}
