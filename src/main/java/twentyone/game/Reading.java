package twentyone.game;

/** What a typed call means in a position. */
public sealed interface Reading {
    record Legal(int amount) implements Reading {}

    /** Clearly a call, and against the rules. {@code number} is as in {@link DropOut}. */
    record Wrong(Exit exit, int number) implements Reading {}

    /** Not a call at all, so it costs the player nothing. */
    enum NoCall implements Reading {
        TOO_LONG,
        NO_NUMBER,
        UNREADABLE,
        NOT_COUNTING,
        MISSING_SPACES,
        ALREADY_SAID,
        AMOUNT,
        ABOVE_TARGET
    }
}
