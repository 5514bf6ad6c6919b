package twentyone.standin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.google.common.base.Splitter;
import com.google.common.collect.EvictingQueue;
import com.google.common.collect.Iterables;
import com.google.common.collect.Queues;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.jspecify.annotations.Nullable;

/** The HTTP side, with faults on request. */
final class FakeRest {
    /** An interaction that was sent, and its answer once there is one. */
    record Pending(
            FakeChannel channel,
            @Nullable Seen clicked,
            CompletableFuture<Seen> answer,
            AtomicBoolean acknowledged,
            AtomicInteger followUps) {}

    record Response(int status, Object body, Map<String, String> headers) {
        Response(int status, Object body) {
            this(status, body, Map.of("Content-Type", "application/json", "Via", "1.1 stand-in", "Retry-After", "1"));
        }

        static Response error(int status, int code) {
            return new Response(status, Payloads.json("{'code':%d,'message':'Refused','retry_after':1}", code));
        }
    }

    /** Stands in for a request's handler, which it may or may not call. No response drops the connection. */
    record Fault(Pattern request, AtomicInteger times, Function<Supplier<Response>, Optional<Response>> effect) {}

    final Cache<String, Pending> interactions =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofMinutes(1)).build();
    final Queue<String> requests = Queues.synchronizedQueue(EvictingQueue.create(10_000));
    final List<Fault> faults = new CopyOnWriteArrayList<>();
    final List<DataObject> commands = new CopyOnWriteArrayList<>();
    final List<DataObject> serverCommands = new CopyOnWriteArrayList<>();

    private final Map<String, Long> emojis;
    final List<String> violations = new CopyOnWriteArrayList<>();
    private final Map<String, Response> postsByNonce = new ConcurrentHashMap<>();
    private final FakeDiscord discord;

    FakeRest(FakeDiscord discord, Map<String, Long> emojis) {
        this.emojis = emojis;
        this.discord = discord;
    }

    void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            String request = exchange.getRequestMethod() + " "
                    + exchange.getRequestURI().getPath().substring("/api/v10/".length());
            boolean echo = String.valueOf(exchange.getRequestURI().getQuery()).contains("with_response=true");
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            requests.add(echo ? request + "?with_response" : request);
            boolean authorized = ("Bot " + FakeDiscord.TOKEN)
                    .equals(exchange.getRequestHeaders().getFirst("Authorization"));
            Supplier<Response> handler = () -> authorized ? checked(request, body, echo) : Response.error(401, 0);
            Optional<Response> response = faults.stream()
                    .filter(fault -> fault.request().matcher(request).find()
                            && fault.times().getAndDecrement() > 0)
                    .findFirst()
                    .map(fault -> fault.effect().apply(handler))
                    .orElseGet(() -> Optional.of(handler.get()));
            if (response.isPresent()) {
                byte[] bytes = response.get().body().toString().getBytes(UTF_8);
                response.get().headers().forEach(exchange.getResponseHeaders()::add);
                exchange.sendResponseHeaders(response.get().status(), bytes.length == 0 ? -1 : bytes.length);
                exchange.getResponseBody().write(bytes);
            }
        }
    }

    private Response checked(String request, String body, boolean echo) {
        try {
            Response response = route(request, body);
            boolean silent =
                    request.endsWith("/callback") && response.status() == 200 && !(echo && discord.answersWithMessage);
            return silent ? new Response(204, "", Map.of()) : response;
        } catch (AssertionError breach) {
            violations.add(request + ": " + breach.getMessage());
            return Response.error(400, 50035);
        }
    }

    private Response route(String request, String body) {
        List<String> path = Splitter.on('/').splitToList(request);
        if (path.get(0).endsWith(" applications")) {
            assertThat(path.get(1)).as("the application").isIn("@me", "" + FakeDiscord.APPLICATION);
        }
        if (request.endsWith("/emojis")) {
            return request.startsWith("GET")
                    ? new Response(
                            200,
                            DataObject.empty()
                                    .put(
                                            "items",
                                            emojis.keySet().stream()
                                                    .map(this::emoji)
                                                    .toList()))
                    : upload(DataObject.fromJson(body));
        }
        return switch (path.get(0)) {
            case "GET gateway" -> new Response(200, discord.gatewayInfo());
            case "GET users" -> new Response(200, Payloads.user(FakeDiscord.BOT));
            case "GET applications" ->
                path.get(1).equals("@me") ? new Response(200, application()) : listCommands(commandsAt(path));
            case "POST applications" -> register(DataObject.fromJson(body));
            case "DELETE applications" -> {
                commandsAt(path)
                        .removeIf(command ->
                                Payloads.registered(command).getString("id").equals(Iterables.getLast(path)));
                yield new Response(204, "", Map.of());
            }
            case "POST interactions" -> acknowledge(pending(path), DataObject.fromJson(body));
            case "POST webhooks" -> followUp(pending(path), DataObject.fromJson(body));
            case "GET webhooks" ->
                pending(path).answer().isDone()
                        ? shown(pending(path).channel(), pending(path).answer().join())
                        : Response.error(404, 10015);
            case "PATCH webhooks" ->
                edit(
                        pending(path).channel(),
                        path.get(4).equals("@original")
                                ? pending(path).answer().join().id()
                                : Long.parseLong(path.get(4)),
                        body);
            case "GET channels" -> inChannel(path, channel -> new Response(200, Payloads.channel(channel)));
            case "POST channels" -> inChannel(path, channel -> postOnce(channel, body));
            case "DELETE channels" ->
                inChannel(path, channel -> {
                    channel.find(Long.parseLong(path.get(3))).ifPresent(channel::delete);
                    return new Response(204, "", Map.of());
                });
            case "PATCH channels" -> inChannel(path, channel -> edit(channel, Long.parseLong(path.get(3)), body));
            default -> Response.error(404, 0);
        };
    }

    private DataObject application() {
        return Payloads.json(
                        "{'id':'%d','integration_types_config':{'0':{}%s}}",
                        FakeDiscord.APPLICATION, discord.allowsUserInstalls ? ",'1':{}" : "")
                .put("bot_require_code_grant", discord.requiresCodeGrant)
                .put("interactions_endpoint_url", discord.interactionsEndpoint);
    }

    private Response upload(DataObject emoji) {
        String name = emoji.getString("name");
        assertThat(name).as("an emoji's name").matches("\\w{2,32}");
        assertThat(emoji.getString("image")).as("an emoji's image").startsWith("data:image/png;base64,iVBOR");
        return emojis.putIfAbsent(name, discord.nextId()) == null
                ? new Response(
                        201, DataObject.empty().put("id", emojis.get(name)).put("name", name))
                : Response.error(400, 50035);
    }

    private Map<String, Object> emoji(String name) {
        return Map.of("id", "" + emojis.get(name), "name", name);
    }

    private List<DataObject> commandsAt(List<String> path) {
        return path.contains("guilds") ? serverCommands : commands;
    }

    private Response register(DataObject command) {
        assertThat(discord.allowsUserInstalls
                        || command.getArray("integration_types").length() == 1)
                .as("whether the application may have this command")
                .isTrue();
        commands.removeIf(old -> old.getString("name").equals(command.getString("name"))
                && old.getInt("type") == command.getInt("type"));
        commands.add(command);
        return new Response(200, Payloads.registered(command));
    }

    private static Response listCommands(List<DataObject> commands) {
        return new Response(
                200,
                DataArray.fromCollection(
                        commands.stream().map(Payloads::registered).toList()));
    }

    private Response followUp(Pending pending, DataObject message) {
        if (!pending.channel().hasBot) {
            assertThat(pending.followUps().incrementAndGet()).as("follow-ups").isLessThanOrEqualTo(5);
        }
        return post(pending.channel(), byToken(pending, message));
    }

    private Seen byToken(Pending pending, DataObject message) {
        Seen seen = Seen.of(discord.nextId(), message);
        return pending.channel().forcePrivate ? seen.madePrivate() : seen;
    }

    private Pending pending(List<String> path) {
        return requireNonNull(interactions.getIfPresent(path.get(2)));
    }

    private Response acknowledge(Pending pending, DataObject callback) {
        int type = callback.getInt("type");
        // Discord also takes deferred answers, which this bot promises not to give.
        assertThat(type).as("the answer's type").isIn(pending.clicked() == null ? List.of(4) : List.of(4, 7));
        DataObject data = callback.getObject("data");
        Seen message = type == 7 ? pending.clicked().edited(data) : byToken(pending, data);
        if (pending.acknowledged().getAndSet(true)) {
            return Response.error(400, 40060);
        }
        pending.answer().complete(pending.channel().put(message));

        return new Response(
                200,
                DataObject.empty()
                        .put(
                                "resource",
                                DataObject.empty()
                                        .put("type", type)
                                        .put("message", Payloads.message(pending.channel(), message))));
    }

    private Response inChannel(List<String> path, Function<FakeChannel, Response> request) {
        Optional<FakeChannel> channel = discord.channel(Long.parseLong(path.get(1)));
        assertThat(channel.filter(found -> !found.hasBot))
                .as("a channel that the bot has no routes to")
                .isEmpty();
        return channel.map(request).orElse(Response.error(404, 10003));
    }

    private static Response edit(FakeChannel channel, long message, String body) {
        return channel.find(message)
                .map(old -> shown(channel, channel.put(old.edited(DataObject.fromJson(body)))))
                .orElse(Response.error(404, 10008));
    }

    private Response postOnce(FakeChannel channel, String body) {
        DataObject message = DataObject.fromJson(body);
        Supplier<Response> post = () -> post(channel, Seen.of(discord.nextId(), message));
        return message.hasKey("nonce") && message.getBoolean("enforce_nonce")
                ? postsByNonce.computeIfAbsent(message.getString("nonce"), nonce -> post.get())
                : post.get();
    }

    private static Response post(FakeChannel channel, Seen message) {
        return shown(channel, channel.put(message));
    }

    private static Response shown(FakeChannel channel, Seen message) {
        return new Response(200, Payloads.message(channel, message));
    }
}
