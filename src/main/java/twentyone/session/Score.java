package twentyone.session;

/** Numbers of games won and lost. */
public record Score(int won, int lost) {
    public static final Score NONE = new Score(0, 0);
}
