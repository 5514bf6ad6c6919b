package twentyone.standin;

import static java.util.Objects.requireNonNull;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.dv8tion.jda.api.utils.TimeUtil;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.jspecify.annotations.Nullable;

/** Discord, as far as this bot can tell. */
public final class FakeDiscord implements AutoCloseable {
    public static final long BOT = 900;
    public static final long OTHER_BOT = 901;
    public static final long SERVER = 4L << 22;
    public static final String TOKEN = "A".repeat(24) + "." + "b".repeat(6) + "." + "c".repeat(38);

    static {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        System.setProperty("sun.net.httpserver.maxIdleConnections", "2000");
    }

    private final Map<Long, FakeChannel> channels = new ConcurrentHashMap<>();
    private final FakeGateway gateway =
            new FakeGateway(() -> channels.values().stream().collect(Collectors.groupingBy(channel -> channel.server)));
    private final FakeRest rest = new FakeRest(this);
    private final ExecutorService workers = Executors.newCachedThreadPool();
    private final AtomicLong lastId = new AtomicLong();
    private final HttpServer http;

    public FakeDiscord() {
        try {
            http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 2000);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        http.createContext("/api/v10/", rest::handle);
        http.setExecutor(workers);
        http.start();
        gateway.start();
    }

    public String url() {
        return "http://127.0.0.1:" + http.getAddress().getPort() + "/api/v10/";
    }

    /** A new channel in that server, or a DM in server 0. A new server is seen at the next login. */
    public FakeChannel newChannel(long server) {
        FakeChannel channel = new FakeChannel(this, nextId(), server);
        channels.put(channel.id, channel);
        if (server != 0) {
            gateway.dispatch(server, "CHANNEL_CREATE", Payloads.channel(channel));
        }
        return channel;
    }

    /** How many times a shard has identified or resumed. */
    public int logins() {
        return gateway.logins.get();
    }

    public DataArray commands() {
        return rest.commands;
    }

    /** The requests so far that match, each as {@code METHOD path}. */
    public List<String> requests(String pattern) {
        return Arrays.stream(rest.requests.toArray(String[]::new))
                .filter(Pattern.compile(pattern).asPredicate())
                .toList();
    }

    FakeChannel channel(long id) {
        return requireNonNull(channels.get(id));
    }

    DataObject gatewayInfo() {
        return Payloads.json(
                "{'url':'%s','shards':1,'session_start_limit':{'total':1000,'remaining':1000,'reset_after':1000,'max_concurrency':1}}",
                gateway.url());
    }

    /** JDA reads the age of an interaction from its id. */
    long nextId() {
        return lastId.updateAndGet(
                last -> Math.max(last + 1, TimeUtil.getDiscordTimestamp(System.currentTimeMillis())));
    }

    CompletableFuture<Seen> interact(FakeChannel channel, long member, DataObject data, @Nullable Seen clicked) {
        long id = nextId();
        DataObject payload = Payloads.interaction(id, channel, member, clicked == null ? 2 : 3, data);
        if (clicked != null) {
            payload.put("message", Payloads.message(channel, clicked));
        }
        FakeRest.Pending pending =
                new FakeRest.Pending(channel, clicked, new CompletableFuture<>(), new AtomicBoolean());
        rest.interactions.put("token" + id, pending);
        gateway.dispatch(channel.server, "INTERACTION_CREATE", payload);
        return pending.answer().copy();
    }

    @Override
    public void close() {
        http.stop(0);
        workers.shutdownNow();
        try {
            gateway.stop(100);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
