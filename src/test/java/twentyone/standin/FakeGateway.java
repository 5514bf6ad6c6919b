package twentyone.standin;

import com.google.common.base.Splitter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.java_websocket.WebSocket;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.server.WebSocketServer;
import twentyone.discord.runtime.Threads;

/** The WebSocket side. Each connection's attachment is its shard, once it has one. */
final class FakeGateway extends WebSocketServer {
    private record Shard(int id, int total) {
        boolean owns(long server) {
            return (server >> 22) % total == id;
        }
    }

    final AtomicInteger logins = new AtomicInteger();
    volatile boolean resumable = true;
    final AtomicInteger lookUps = new AtomicInteger();
    final Map<Long, String> nicknames = new ConcurrentHashMap<>();

    /** Nothing gets through either way, and no connection closes. */
    volatile boolean silent;

    final Set<Long> unavailable = ConcurrentHashMap.newKeySet();

    private final Supplier<Map<Long, List<FakeChannel>>> servers;
    private final CompletableFuture<Void> listening = new CompletableFuture<>();
    private final AtomicLong sequence = new AtomicLong();
    private final ScheduledExecutorService flusher =
            Executors.newSingleThreadScheduledExecutor(Threads.named("flusher"));

    FakeGateway(Supplier<Map<Long, List<FakeChannel>>> servers) {
        super(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1);
        this.servers = servers;
        setTcpNoDelay(true);
    }

    String url() {
        listening.join();
        return "ws://127.0.0.1:" + getPort() + "/";
    }

    synchronized void dispatch(long server, String event, DataObject payload) {
        for (WebSocket socket : getConnections()) {
            if (socket.isOpen() && socket.getAttachment() instanceof Shard shard && shard.owns(server)) {
                send(socket, event, payload);
            }
        }
    }

    @Override
    public void onStart() {
        // The library can overlook a frame that is queued just as it ends a write, and only sends it with the next one.
        var unused = flusher.scheduleWithFixedDelay(
                () -> getConnections().stream()
                        .filter(WebSocket::hasBufferedData)
                        .forEach(this::onWriteDemand),
                50,
                50,
                TimeUnit.MILLISECONDS);
        listening.complete(null);
    }

    @Override
    public void stop(int timeoutMillis) throws InterruptedException {
        flusher.shutdown();
        super.stop(timeoutMillis);
    }

    @Override
    public void onOpen(WebSocket socket, ClientHandshake handshake) {
        socket.send("{\"op\":10,\"d\":{\"heartbeat_interval\":41250}}");
    }

    @Override
    public synchronized void onMessage(WebSocket socket, String text) {
        DataObject frame = DataObject.fromJson(text);
        switch (frame.getInt("op")) {
            case 1 -> {
                if (!silent) {
                    socket.send("{\"op\":11}");
                }
            }
            case 2 -> identify(socket, frame.getObject("d"));
            case 6 -> resume(socket, frame.getObject("d").getString("session_id"));
            case 8 -> lookUp(socket, frame.getObject("d"));
            default -> {}
        }
    }

    @Override
    public void onClose(WebSocket socket, int code, String reason, boolean remote) {}

    @Override
    public void onError(WebSocket socket, Exception error) {
        listening.completeExceptionally(error);
    }

    private void identify(WebSocket socket, DataObject identity) {
        if (identity.getInt("intents") != 1) {
            socket.close(4014, "Only the GUILDS intent is allowed");
            return;
        }
        Shard shard = new Shard(
                identity.getArray("shard").getInt(0), identity.getArray("shard").getInt(1));
        Map<Long, List<FakeChannel>> own = new HashMap<>(servers.get());
        own.keySet().removeIf(server -> server == 0 || !shard.owns(server));
        send(
                socket,
                "READY",
                Payloads.json(
                                "{'session_id':'%d/%d','resume_gateway_url':'%s','private_channels':[],'application':{'id':'%d'}}",
                                shard.id(), shard.total(), url(), FakeDiscord.APPLICATION)
                        .put("user", Payloads.user(FakeDiscord.BOT))
                        .put(
                                "guilds",
                                DataArray.fromCollection(own.keySet().stream()
                                        .map(id -> Payloads.json("{'id':'%d','unavailable':true}", id))
                                        .toList())));
        own.forEach((id, channels) -> {
            if (unavailable.contains(id)) {
                send(socket, "GUILD_DELETE", Payloads.json("{'id':'%d','unavailable':true}", id));
            } else {
                send(socket, "GUILD_CREATE", Payloads.server(id, channels));
            }
        });
        socket.setAttachment(shard);
        logins.incrementAndGet();
    }

    private void resume(WebSocket socket, String session) {
        if (!resumable) {
            socket.send("{\"op\":9,\"d\":false}");
            return;
        }
        List<String> shard = Splitter.on('/').splitToList(session);
        send(socket, "RESUMED", DataObject.empty());
        socket.setAttachment(new Shard(Integer.parseInt(shard.get(0)), Integer.parseInt(shard.get(1))));
        logins.incrementAndGet();
    }

    private void lookUp(WebSocket socket, DataObject request) {
        List<DataObject> members = request.getArray("user_ids").stream(DataArray::getLong)
                .filter(nicknames::containsKey)
                .map(id -> Payloads.member(id).put("nick", nicknames.get(id)))
                .toList();
        send(
                socket,
                "GUILD_MEMBERS_CHUNK",
                Payloads.json("{'chunk_index':0,'chunk_count':1}")
                        .put("guild_id", request.getString("guild_id"))
                        .put("nonce", request.getString("nonce"))
                        .put("members", DataArray.fromCollection(members)));
        lookUps.incrementAndGet();
    }

    private void send(WebSocket socket, String event, DataObject payload) {
        if (silent) {
            return;
        }
        socket.send(
                "{\"op\":0,\"s\":" + sequence.incrementAndGet() + ",\"t\":\"" + event + "\",\"d\":" + payload + "}");
    }
}
