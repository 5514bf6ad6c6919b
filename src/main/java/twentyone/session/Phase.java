package twentyone.session;

/** Where a session is in its life. The names are stored, so they never change. */
public enum Phase {
    OPEN,
    DECLINED,
    WITHDRAWN,
    LAPSED,
    PLAYING,
    FINISHED,
    /** A game that was abandoned, or whose channel is gone. It counts for nothing. */
    CLOSED;

    public boolean hasGame() {
        return this == PLAYING || this == FINISHED || this == CLOSED;
    }
}
