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
    /** Against this rival. On an invitation: neither player can score today. */
    DAILY_LIMIT,
    /** Against all rivals together. */
    DAILY_TOTAL,
    /** Only on an invitation: that player cannot score today, and the other can. */
    HOST_AT_LIMIT,
    RIVAL_AT_LIMIT
}
