package twentyone.session;

import org.jspecify.annotations.Nullable;

/** The store could not do what was asked. It may well work again in a moment. */
public final class StoreException extends RuntimeException {
    public StoreException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
