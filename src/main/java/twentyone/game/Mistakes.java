package twentyone.game;

/** What a wrong call costs. The names are stored, so they never change. */
public enum Mistakes {
    DISQUALIFY,
    RETRY
}
