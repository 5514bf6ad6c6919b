package twentyone.session;

/** What a turn has been given because the bot was away. The names are stored, so they never change. */
public enum Overtime {
    NONE,
    /** A slow turn's one fresh day. */
    DAY,
    /** A last hour, because that day ran out while the bot was away. */
    HOUR,
    /** The bot was away for so long that the game was closed. */
    CALLED_OFF
}
