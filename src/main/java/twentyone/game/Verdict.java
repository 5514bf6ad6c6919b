package twentyone.game;

/** How a game stands. */
public enum Verdict {
    RUNNING,
    DECIDED,
    /** Given up before it had really begun, or cancelled, so nobody won or lost. */
    ABORTED
}
