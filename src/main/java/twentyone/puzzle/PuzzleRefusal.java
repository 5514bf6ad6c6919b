package twentyone.puzzle;

/** A request about the puzzle that is turned down, having changed nothing. */
public final class PuzzleRefusal extends RuntimeException {
    public enum Why {
        /** The board is of another day. */
        PAST,
        /** The button is from an earlier step of today's puzzle. */
        OUTDATED,
        SHARED
    }

    private final Why why;

    PuzzleRefusal(Why why) {
        super(why.name(), null, false, false);
        this.why = why;
    }

    public Why why() {
        return why;
    }
}
