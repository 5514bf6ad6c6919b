package twentyone.discord.runtime;

import static java.util.Objects.requireNonNullElse;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeoutException;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.requests.Response;

/** Interprets the exceptions that futures fail with. */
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
        Throwable cause = unwrap(failure);
        if (cause instanceof ErrorResponseException refusal) {
            Response response = refusal.getResponse();
            if (response.getException() != null) {
                return response.getException().toString();
            }
            // Never the body itself, which may be a whole page.
            return "HTTP status " + response.code
                    + (response.optObject().isPresent()
                            ? ", error " + refusal.getErrorCode()
                            : ", with a page that is not Discord's, such as a proxy's");
        }
        return cause instanceof CancellationException
                ? "Discord has told the bot to wait"
                : cause instanceof TimeoutException
                        ? "its time ran out"
                        : cause.getClass().getSimpleName() + ": " + cause.getMessage();
    }

    /** Whether a lane or the pacer did not run the work, because too much was waiting. */
    public static boolean wasBusy(Throwable failure) {
        return unwrap(failure) instanceof RejectedExecutionException;
    }
}
