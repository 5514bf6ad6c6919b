package twentyone.puzzle;

import java.util.Optional;
import twentyone.records.Leaderboard;

/** Where a member's finished puzzle stands with one community. */
public sealed interface Sharing {
    /** It can be shared there, for that many points. */
    record Offered(int points) implements Sharing {}

    /** It can be shared, but in the bot's own DM there is no contest. */
    record Alone() implements Sharing {}

    /**
     * It cannot be shared there again.
     *
     * @param standing in the puzzle's month, if the member has any points in that
     */
    record Done(Optional<Leaderboard.Standing> standing, boolean isThisMonth) implements Sharing {}
}
