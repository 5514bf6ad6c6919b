package twentyone.app;

/** A mistake in the set-up. The message names the cause and the fix. */
final class SetupException extends RuntimeException {
    SetupException(String message) {
        super(message);
    }
}
