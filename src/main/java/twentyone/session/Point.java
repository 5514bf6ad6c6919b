package twentyone.session;

/** Whether a duel scores a leaderboard point, and if not, why. The names are stored, so they never change. */
public enum Point {
    /** Not a duel. */
    NONE,
    /** Goes to the winner, should there be one. */
    AT_STAKE,
    SCORED,
    HOUSE_RULES,
    NO_CALL,
    /** The winner has reached today's limit against this rival. On an invitation, neither player can score today. */
    DAILY_LIMIT,
    /** The winner has reached today's limit against all rivals together. */
    DAILY_TOTAL,
    /** Only on an invitation: that player cannot score today, and the other can. */
    HOST_AT_LIMIT,
    RIVAL_AT_LIMIT
}
