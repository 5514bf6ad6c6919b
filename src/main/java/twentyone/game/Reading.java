package twentyone.game;

import java.util.List;

/** What a typed call means in a position. */
public sealed interface Reading {
    record Legal(int amount) implements Reading {}

    /** Clearly a call, and against the rules. The components are those of {@link DropOut}. */
    record Wrong(Exit exit, int number, List<Integer> said) implements Reading {
        /** A range can hold a thousand numbers. This many are shown, and one more is kept as a sign that there were more. */
        public static final int MOST_SHOWN = 10;
    }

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
