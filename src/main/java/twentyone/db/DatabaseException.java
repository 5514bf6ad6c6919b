package twentyone.db;

import org.jspecify.annotations.Nullable;

/** The database could not do what was asked. This is often transient. */
public final class DatabaseException extends RuntimeException {
    public DatabaseException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
