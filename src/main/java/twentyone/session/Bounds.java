package twentyone.session;

/** The values that a number may be set to, wherever it is set. */
public record Bounds(int least, int most) {
    public static final Bounds SECONDS = new Bounds(5, 600);

    public boolean contains(int value) {
        return value >= least && value <= most;
    }
}
