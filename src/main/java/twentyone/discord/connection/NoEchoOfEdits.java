package twentyone.discord.connection;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import net.dv8tion.jda.api.requests.restaction.interactions.InteractionCallbackAction.ResponseType;
import okhttp3.Interceptor;
import okhttp3.RequestBody;
import okio.Buffer;
import okio.ByteString;

/**
 * JDA asks Discord to send every answer back. This turns that off for edits, whose message id we know. It saves a tenth
 * of a move's CPU time.
 */
final class NoEchoOfEdits implements Interceptor {
    private static final String ECHO = "with_response";

    /** Quotes inside a message's text are escaped, so only the answer's own type can match. */
    private static final ByteString EDIT = ByteString.encodeUtf8("\"type\":" + ResponseType.MESSAGE_UPDATE.getRaw());

    @Override
    public okhttp3.Response intercept(Chain chain) throws IOException {
        okhttp3.Request request = chain.request();
        return chain.proceed(
                request.url().queryParameter(ECHO) != null && isEdit(requireNonNull(request.body()))
                        ? request.newBuilder()
                                .url(request.url()
                                        .newBuilder()
                                        .removeAllQueryParameters(ECHO)
                                        .build())
                                .build()
                        : request);
    }

    private static boolean isEdit(RequestBody answer) throws IOException {
        try (Buffer json = new Buffer()) {
            answer.writeTo(json);
            return json.indexOf(EDIT) >= 0;
        }
    }
}
