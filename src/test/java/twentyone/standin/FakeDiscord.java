package twentyone.standin;

import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import com.google.common.util.concurrent.Uninterruptibles;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.dv8tion.jda.api.utils.TimeUtil;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.jspecify.annotations.Nullable;
import twentyone.discord.view.Tiles;

/** Discord, as far as this bot can tell. */
public final class FakeDiscord implements AutoCloseable {
    public static final long BOT = 900;
    public static final long OTHER_BOT = 901;

    /** As with very old applications, it is not the bot's id. */
    public static final long APPLICATION = 800;

    public static final long SERVER = 4L << 22;
    public static final String TOKEN = "A".repeat(24) + "." + "b".repeat(6) + "." + "c".repeat(38);

    static {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        System.setProperty("sun.net.httpserver.maxIdleConnections", "2000");
    }

    public volatile int loginsLeft = 1000;

    public volatile @Nullable String interactionsEndpoint;
    public volatile boolean requiresCodeGrant;
    public volatile boolean allowsUserInstalls = true;

    /** Whether the response to an answer holds the message that it became. */
    public volatile boolean answersWithMessage = true;

    /** The ids of the application's emojis, by name. It has the tiles already, unless a test removes them. */
    public final Map<String, Long> emojis =
            new ConcurrentHashMap<>(Maps.toMap(Tiles.NAMES, name -> 1L + Tiles.NAMES.indexOf(name)));

    private final Map<Long, FakeChannel> channels = new ConcurrentHashMap<>();
    private final FakeGateway gateway = new FakeGateway(() -> channels.values().stream()
            .filter(channel -> channel.hasBot)
            .collect(Collectors.groupingBy(channel -> channel.server)));
    private final FakeRest rest = new FakeRest(this, emojis);
    private final ExecutorService workers = Executors.newCachedThreadPool();
    private final AtomicLong lastId = new AtomicLong();
    private final AtomicBoolean duplicate = new AtomicBoolean();
    private final HttpServer http;

    private final InstantSource clock;
    private volatile long skewMillis;

    public FakeDiscord() {
        this(InstantSource.system());
    }

    /** The clock gives the time in ids. JDA takes an interaction for expired if that is behind the real time. */
    public FakeDiscord(InstantSource clock) {
        this.clock = clock;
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
        FakeChannel channel = new FakeChannel(this, nextId(), server, 0);
        channels.put(channel.id, channel);
        if (server != 0) {
            gateway.dispatch(server, "CHANNEL_CREATE", Payloads.channel(channel));
        }
        return channel;
    }

    /** A channel in a server that the bot is not in. */
    public FakeChannel newChannelWithoutBot(long server) {
        FakeChannel channel = new FakeChannel(this, nextId(), server, 0);
        channel.hasBot = false;
        channels.put(channel.id, channel);
        return channel;
    }

    /** A channel where only that member has the commands: in a server without the bot, or in 0 a DM between friends. */
    public FakeChannel newChannelOf(long installer, long server) {
        FakeChannel channel = newChannelWithoutBot(server);
        channel.installer = installer;
        return channel;
    }

    /** Adds the bot to the server of a channel that was without it. */
    public void addBotTo(FakeChannel channel) {
        channels.put(channel.id, channel);
        channel.hasBot = true;
        channel.installer = 0;
        gateway.dispatch(channel.server, "GUILD_CREATE", Payloads.server(channel.server, List.of(channel)));
    }

    /** Lets that member's name be looked up. */
    public void nickname(long member, String name) {
        gateway.nicknames.put(member, name);
    }

    /** How often members have been asked for over the gateway. */
    public int lookUps() {
        return gateway.lookUps.get();
    }

    /** Lets that through, and then nothing more. */
    public <T> T beforeSilence(Supplier<T> input) {
        synchronized (gateway) {
            T sent = input.get();
            gateway.silent = true;
            return sent;
        }
    }

    /** Asks every shard for a heartbeat now, which the gateway then answers. */
    public void requestHeartbeats() {
        gateway.broadcast("{\"op\":1}");
    }

    public void silenceGateway(boolean silent) {
        gateway.silent = silent;
    }

    /** Leaves a command of the application's earlier bot. */
    public void leaveCommand(String name, int type) {
        rest.commands.add(Payloads.json("{'name':'%s','type':%d}", name, type));
    }

    public void leaveServerCommand(String name) {
        rest.serverCommands.add(Payloads.json("{'name':'%s','type':1}", name));
    }

    /** A thread that the bot only knows from the interactions in it, like an archived one. */
    public FakeChannel newThread(FakeChannel parent) {
        FakeChannel thread = new FakeChannel(this, nextId(), parent.server, parent.id);
        channels.put(thread.id, thread);
        return thread;
    }

    /** What the bot has sent that Discord would refuse. */
    public List<String> violations() {
        return List.copyOf(rest.violations);
    }

    /** How many times a shard has identified or resumed. */
    public int logins() {
        return gateway.logins.get();
    }

    public DataArray commands() {
        return DataArray.fromCollection(rest.commands);
    }

    /** The requests so far that match, each as {@code METHOD path}. */
    public List<String> requests(String pattern) {
        return Arrays.stream(rest.requests.toArray(String[]::new))
                .filter(Pattern.compile(pattern).asPredicate())
                .toList();
    }

    /** Answers the next matching requests with an error. */
    public void fail(String request, int times, int status, int code) {
        fault(request, times, handler -> Optional.of(FakeRest.Response.error(status, code)));
    }

    /** Lets the next matching request take effect, and answers it with an error all the same. */
    public void failAfterwards(String request, int status, int code) {
        fault(request, 1, handler -> Optional.of(handler.get()).map(lost -> FakeRest.Response.error(status, code)));
    }

    /** Answers the next matching requests with a page, as a proxy or the firewall in front of Discord does. */
    public void page(String request, int times, int status, Duration retryAfter) {
        Map<String, String> headers = Map.of("Content-Type", "text/html", "Retry-After", "" + retryAfter.toSeconds());
        fault(request, times, handler -> Optional.of(new FakeRest.Response(status, "<html>\nNo\n</html>", headers)));
    }

    /** Holds the next matching request, before or after it takes effect, until the result is run. */
    public Runnable hold(String request, boolean applied) {
        Semaphore gate = new Semaphore(0);
        fault(request, 1, handler -> {
            Supplier<FakeRest.Response> response = applied ? Suppliers.ofInstance(handler.get()) : handler;
            gate.acquireUninterruptibly();
            return Optional.of(response.get());
        });
        return gate::release;
    }

    /** Drops the connection of the next matching requests, before or after they take effect. */
    public void drop(String request, int times, boolean applied) {
        fault(
                request,
                times,
                handler -> (applied ? Optional.of(handler.get()) : Optional.<FakeRest.Response>empty())
                        .filter(lost -> false));
    }

    /** Holds every matching request for a while before it takes effect. */
    public void delay(String request, Duration latency) {
        fault(request, Integer.MAX_VALUE, handler -> {
            Uninterruptibles.sleepUninterruptibly(latency);
            return Optional.of(handler.get());
        });
    }

    /** How many requests the faults are still waiting for. */
    public long faultsLeft() {
        return rest.faults.stream()
                .mapToLong(fault -> Math.max(0, fault.times().get()))
                .sum();
    }

    public void heal() {
        rest.faults.clear();
    }

    public void deliverNextTwice() {
        duplicate.set(true);
    }

    public void closeGateway(int code, boolean resumable) {
        gateway.resumable = resumable;
        gateway.getConnections().forEach(socket -> socket.close(code));
    }

    /** Its threads go too, with no event of their own. */
    public void delete(FakeChannel channel) {
        channels.values().removeIf(other -> other.id == channel.id || other.parent == channel.id);
        gateway.dispatch(channel.server, "CHANNEL_DELETE", Payloads.channel(channel));
    }

    public void removeBotFrom(long server) {
        channels.values().removeIf(channel -> channel.server == server);
        gateway.dispatch(server, "GUILD_DELETE", Payloads.json("{'id':'%d'}", server));
    }

    public void endOutage(long server) {
        gateway.unavailable.remove(server);
        gateway.dispatch(
                server,
                "GUILD_CREATE",
                Payloads.server(
                        server,
                        channels.values().stream()
                                .filter(channel -> channel.server == server)
                                .toList()));
    }

    /** A thread that JDA has in its cache is locked. */
    public void lock(FakeChannel thread) {
        gateway.dispatch(thread.server, "THREAD_CREATE", Payloads.channel(thread));
        thread.isLocked = true;
        gateway.dispatch(thread.server, "THREAD_UPDATE", Payloads.channel(thread));
    }

    /** It lasts through logins. */
    public void startOutage(long server) {
        gateway.unavailable.add(server);
        gateway.dispatch(server, "GUILD_DELETE", Payloads.json("{'id':'%d','unavailable':true}", server));
    }

    /** Makes Discord's clock, which its ids carry, differ from this machine's. Call it before anything is sent. */
    public void skewClock(Duration skew) {
        skewMillis = skew.toMillis();
        lastId.set(0);
    }

    private void fault(
            String request, int times, Function<Supplier<FakeRest.Response>, Optional<FakeRest.Response>> effect) {
        rest.faults.add(new FakeRest.Fault(Pattern.compile(request), new AtomicInteger(times), effect));
    }

    Optional<FakeChannel> channel(long id) {
        return Optional.ofNullable(channels.get(id));
    }

    String lastToken() {
        return "token" + lastId.get();
    }

    DataObject gatewayInfo() {
        return Payloads.json(
                "{'url':'%s','shards':1,'session_start_limit':{'total':1000,'remaining':%d,'reset_after':3600000,'max_concurrency':1}}",
                gateway.url(), loginsLeft);
    }

    /** JDA reads the age of an interaction from its id. */
    long nextId() {
        return lastId.updateAndGet(
                last -> Math.max(last + 1, TimeUtil.getDiscordTimestamp(clock.millis() + skewMillis)));
    }

    CompletableFuture<Seen> interact(FakeChannel channel, long member, DataObject data, @Nullable Seen clicked) {
        long id = nextId();
        DataObject payload = Payloads.interaction(id, channel, member, clicked == null ? 2 : 3, data);
        if (clicked != null) {
            payload.put("message", Payloads.message(channel, clicked));
        }
        FakeRest.Pending pending = new FakeRest.Pending(
                channel, clicked, new CompletableFuture<>(), new AtomicBoolean(), new AtomicInteger());
        rest.interactions.put("token" + id, pending);
        gateway.dispatch(channel.server, "INTERACTION_CREATE", payload);
        if (duplicate.getAndSet(false)) {
            gateway.dispatch(channel.server, "INTERACTION_CREATE", payload);
        }
        return pending.answer().copy();
    }

    @Override
    public void close() {
        http.stop(0);
        workers.shutdownNow();
        stopGateway();
    }

    /** Closes every connection, and takes no new one. */
    public void stopGateway() {
        try {
            gateway.stop(100);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
