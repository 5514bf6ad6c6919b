package twentyone.discord.internal.runtime;

import static java.util.Objects.requireNonNullElse;

import java.util.concurrent.CompletionException;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.requests.ErrorResponse;

/** Reads the failures of futures. */
public final class Failures {
    private Failures() {}

    public static Throwable unwrap(Throwable failure) {
        return failure instanceof CompletionException ? requireNonNullElse(failure.getCause(), failure) : failure;
    }

    /** Discord's reason, or {@code SERVER_ERROR} if it gave none. */
    public static ErrorResponse reason(Throwable failure) {

        return unwrap(failure) instanceof ErrorResponseException refusal
                ? refusal.getErrorResponse()
                : ErrorResponse.SERVER_ERROR;
    }

    /** One line for a log. */
    public static String describe(Throwable failure) {
        return unwrap(failure) instanceof ErrorResponseException refusal
                ? refusal.getErrorCode() + ": " + refusal.getMeaning()
                : unwrap(failure).toString();
    }
}
