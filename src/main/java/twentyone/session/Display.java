package twentyone.session;

/** What the players of a session have been shown. The names are stored, so they never change. */
public enum Display {
    /** No board with the current deadline is known to have appeared in time, so nobody can lose on time. */
    UNSEEN,
    SEEN,
    /** The half-time reminder has been sent. */
    REMINDED,
    /** The game ended with no interaction to answer, and its result is still to be announced. */
    OWED,
    /** Like {@link #OWED}, but the bot may not post in the channel, so the result waits for a player's next command. */
    PARKED,
    /** An invitation that was withdrawn because Discord only showed it to its sender. */
    HIDDEN
}
