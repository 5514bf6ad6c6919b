package twentyone.puzzle;

/** Why a daily post did not appear. The names are stored, so they never change. */
public enum PostFailure {
    NONE,
    NO_VIEW,
    NO_SEND,
    NO_SEND_IN_THREADS,
    NOT_IN_THREAD,
    LOCKED,
    REMOVED,
    /** Unlike after the others, the post may have appeared all the same. */
    DISCORD
}
