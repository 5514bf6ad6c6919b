package twentyone.store;

/** The database cannot be used as it is set up. The message names the cause and the fix. */
public final class DatabaseSetupException extends RuntimeException {
    DatabaseSetupException(String message) {
        super(message);
    }
}
