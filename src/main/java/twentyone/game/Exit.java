package twentyone.game;

/** Why a seat left a game. The names are stored, so they never change. */
public enum Exit {
    LEFT_WITH_TARGET,
    SAID_TARGET,
    SKIPPED,
    OUT_OF_ORDER,
    REPEATED,
    ALREADY_SAID,
    TOO_MANY,
    PAST_TARGET,
    RESIGNED,
    TIMED_OUT,
    /** Taken out by an admin, which is neither a win nor a loss. */
    CANCELLED;

    public boolean reachedTarget() {
        return this == LEFT_WITH_TARGET || this == SAID_TARGET;
    }

    public boolean isWrongCall() {
        return switch (this) {
            case SKIPPED, OUT_OF_ORDER, REPEATED, ALREADY_SAID, TOO_MANY, PAST_TARGET -> true;
            case LEFT_WITH_TARGET, SAID_TARGET, RESIGNED, TIMED_OUT, CANCELLED -> false;
        };
    }
}
