package twentyone.discord.runtime;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeoutException;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.exceptions.InteractionExpiredException;
import net.dv8tion.jda.api.exceptions.ParsingException;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.requests.Response;
import twentyone.db.DatabaseException;

/** Interprets the exceptions that futures fail with. */
public final class Failures {
    private static final List<Class<? extends Exception>> EXPECTED = List.of(
            ErrorResponseException.class,
            InteractionExpiredException.class,
            ParsingException.class,
            CancellationException.class,
            TimeoutException.class,
            RejectedExecutionException.class,
            DatabaseException.class,
            Undeliverable.class);

    private Failures() {}

    public static Throwable unwrap(Throwable failure) {
        return failure instanceof CompletionException ? requireNonNullElse(failure.getCause(), failure) : failure;
    }

    /** Whether Discord has answered with one of those errors. {@code SERVER_ERROR} includes getting no answer. */
    public static boolean is(Throwable failure, ErrorResponse... errors) {
        return unwrap(failure) instanceof ErrorResponseException refusal
                && List.of(errors).contains(refusal.getErrorResponse());
    }

    /** Whether it is our own mistake, and not something that networks and databases do. */
    public static boolean isBug(Throwable failure) {
        return EXPECTED.stream().noneMatch(type -> type.isInstance(unwrap(failure)));
    }

    /** Whether it is neither a bug nor something that Discord has refused, so that another try may work. */
    public static boolean isTransient(Throwable failure) {
        return unwrap(failure) instanceof ErrorResponseException
                ? is(failure, ErrorResponse.SERVER_ERROR)
                : !isBug(failure);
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
