package twentyone.settings;

/** The range that a setting allows, whether it comes from the config, a server or a command. */
public record Bounds(int least, int most) {
    public static final Bounds TARGET = new Bounds(5, 100);
    public static final Bounds MAX = new Bounds(2, 5);
    public static final Bounds PARTY = new Bounds(2, 10);
    public static final Bounds SECONDS = new Bounds(5, 600);

    public boolean contains(int value) {
        return value >= least && value <= most;
    }
}
