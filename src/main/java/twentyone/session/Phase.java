package twentyone.session;

/** Where a session is in its life. The names are stored, so they never change. */
public enum Phase {
    OPEN,
    DECLINED,
    WITHDRAWN,
    PLAYING,
    FINISHED;

    public boolean isLive() {
        return this == OPEN || this == PLAYING;
    }

    public boolean hasGame() {
        return this == PLAYING || this == FINISHED;
    }
}
