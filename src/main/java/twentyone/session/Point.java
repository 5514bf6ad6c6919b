package twentyone.session;

/** What became of the leaderboard point in a duel. The names are stored, so they never change. */
public enum Point {
    /** Not a duel. */
    NONE,
    /** Goes to the winner, should there be one. */
    AT_STAKE,
    SCORED,
    HOUSE_RULES,
    NO_CALL,
    DAILY_LIMIT
}
