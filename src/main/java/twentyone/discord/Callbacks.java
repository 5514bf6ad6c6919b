package twentyone.discord;

import com.google.common.util.concurrent.Uninterruptibles;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.utils.data.DataObject;
import okhttp3.MediaType;
import okhttp3.RequestBody;
import org.jspecify.annotations.Nullable;

/**
 * The requests that go by an interaction's token. They are exempt from Discord's rate limits, so they skip JDA, whose
 * queue for each token and whose model of each response took a large part of the time of a move.
 */
@Singleton
final class Callbacks {
    /** A request that did not succeed, and when to try it again, if at all. */
    static final class Failed extends RuntimeException {
        final ErrorResponse reason;
        private final @Nullable Duration retryAfter;

        Failed(String message, ErrorResponse reason, @Nullable Duration retryAfter) {
            super(message);
            this.reason = reason;
            this.retryAfter = retryAfter;
        }
    }

    private static final MediaType JSON = MediaType.get("application/json");
    private static final int NEW_MESSAGE = 4;
    private static final int EDIT_MESSAGE = 7;
    private static final int EPHEMERAL = 64;
    private static final int ATTEMPTS = 3;
    private static final Duration PAUSE = Duration.ofMillis(200);
    /** Discord takes no answer after three seconds, so there is no point in starting one much later. */
    private static final Duration LAST_ATTEMPT = Duration.ofMillis(2800);

    private final DiscordApi api;
    private final Gateway gateway;
    /** {@link Backlog} bounds the queue. Idle threads soon end, so a small bot has few. */
    private final ThreadPoolExecutor threads = new ThreadPoolExecutor(
            DiscordApi.REQUESTS_AT_ONCE,
            DiscordApi.REQUESTS_AT_ONCE,
            1,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Threads.named("callback"));

    @Inject
    Callbacks(DiscordApi api, Gateway gateway) {
        this.api = api;
        this.gateway = gateway;
        threads.allowCoreThreadTimeOut(true);
    }

    /** Gives the id of the message if it is a new board, and else 0. */
    CompletableFuture<Long> answer(Input input, Reply reply) {
        boolean newBoard = reply.kind() == Reply.Kind.POST && reply.session() != null;
        DataObject body = DataObject.empty()
                .put("type", reply.kind() == Reply.Kind.EDIT ? EDIT_MESSAGE : NEW_MESSAGE)
                .put(
                        "data",
                        reply.kind() == Reply.Kind.PRIVATE ? reply.message().put("flags", EPHEMERAL) : reply.message());
        String path = "interactions/" + input.event().getId() + "/"
                + input.event().getToken() + "/callback" + (newBoard ? "?with_response=true" : "");
        return send(path, body, ATTEMPTS, input.receivedNanos())
                .thenApply(response -> newBoard
                        ? DataObject.fromJson(response)
                                .getObject("resource")
                                .getObject("message")
                                .getLong("id")
                        : 0);
    }

    /** The id of the answer that an interaction already has, unless that one is private. */
    CompletableFuture<Optional<Long>> publicAnswer(String token) {
        return send(webhook(token) + "/messages/@original", null, ATTEMPTS, System.nanoTime())
                .thenApply(response -> Optional.of(DataObject.fromJson(response))
                        .filter(message -> (message.getInt("flags", 0) & EPHEMERAL) == 0)
                        .map(message -> message.getLong("id")));
    }

    /** Tried once, because unlike an answer it would appear twice if only its response was lost. */
    CompletableFuture<Long> followUp(String token, DataObject message) {
        return send(webhook(token) + "?wait=true", message, 1, System.nanoTime())
                .thenApply(response -> DataObject.fromJson(response).getLong("id"));
    }

    private String webhook(String token) {
        return "webhooks/" + gateway.anyShard().getSelfUser().getApplicationId() + "/" + token;
    }

    private CompletableFuture<byte[]> send(String path, @Nullable DataObject body, int attempts, long sinceNanos) {
        return CompletableFuture.supplyAsync(
                () -> {
                    long deadline = sinceNanos + LAST_ATTEMPT.toNanos();
                    for (int attempt = 1; System.nanoTime() - deadline < 0; attempt++) {
                        try {
                            return request(path, body);
                        } catch (Failed failed) {
                            if (attempt == attempts
                                    || failed.retryAfter == null
                                    || System.nanoTime() + failed.retryAfter.toNanos() - deadline > 0) {
                                throw failed;
                            }
                            Uninterruptibles.sleepUninterruptibly(failed.retryAfter);
                        }
                    }
                    throw new Failed("It was too late to answer", ErrorResponse.UNKNOWN_INTERACTION, null);
                },
                threads);
    }

    private byte[] request(String path, @Nullable DataObject body) {
        try (okhttp3.Response response =
                api.call(path, body == null ? null : RequestBody.create(body.toJson(), JSON))) {
            if (response.isSuccessful()) {
                return response.body().bytes();
            }
            String status = "HTTP status " + response.code();
            if (response.code() == 429) {
                throw new Failed(
                        status,
                        ErrorResponse.SERVER_ERROR,
                        Duration.ofSeconds(Long.parseLong(response.header("Retry-After", "1"))));
            }
            if (response.code() >= 500) {
                throw new Failed(status, ErrorResponse.SERVER_ERROR, PAUSE);
            }
            int code = DataObject.fromJson(response.body().bytes()).getInt("code", 0);
            throw new Failed(status + ", error " + code, ErrorResponse.fromCode(code), null);
        } catch (IOException e) {
            throw new Failed(e.toString(), ErrorResponse.SERVER_ERROR, PAUSE);
        }
    }
}
