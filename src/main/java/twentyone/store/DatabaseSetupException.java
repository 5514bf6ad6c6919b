package twentyone.store;

/** The database cannot be used as it is set up. The message names the cause and the fix. */
public final class DatabaseSetupException extends RuntimeException {
    /** Whether it may open later with no change to the set-up. */
    final boolean passing;

    DatabaseSetupException(String message) {
        this(message, false);
    }

    DatabaseSetupException(String message, boolean passing) {
        super(message);
        this.passing = passing;
    }
}
