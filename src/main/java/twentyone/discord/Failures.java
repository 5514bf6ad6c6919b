package twentyone.discord;

import static java.util.Objects.requireNonNullElse;

import java.util.concurrent.CompletionException;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.requests.ErrorResponse;

/** Reads the failures of futures. */
final class Failures {
    private Failures() {}

    static Throwable unwrap(Throwable failure) {
        return failure instanceof CompletionException ? requireNonNullElse(failure.getCause(), failure) : failure;
    }

    /** Discord's reason, or {@code SERVER_ERROR} if it gave none. */
    static ErrorResponse reason(Throwable failure) {
        if (unwrap(failure) instanceof Callbacks.Failed failed) {
            return failed.reason;
        }
        return unwrap(failure) instanceof ErrorResponseException refusal
                ? refusal.getErrorResponse()
                : ErrorResponse.SERVER_ERROR;
    }
}
