package twentyone.standin;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Passes TCP on from a loopback port, as a router would: late, or once it has forgotten a connection, not at all. */
public final class Relay implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final Set<Socket> forgotten = ConcurrentHashMap.newKeySet();

    public Relay(String host, int port, Duration roundTrip) throws IOException {
        var unused = threads.submit(() -> {
            while (true) {
                Socket near = listener.accept();
                Socket far = new Socket(host, port);
                sockets.addAll(List.of(near, far));
                pass(near, far, roundTrip);
                pass(far, near, Duration.ZERO);
            }
        });
    }

    public int port() {
        return listener.getLocalPort();
    }

    public void forgetConnections() {
        forgotten.addAll(sockets);
    }

    @Override
    public void close() throws IOException {
        threads.shutdownNow();
        listener.close();
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    private void pass(Socket from, Socket to, Duration delay) {
        var unused = threads.submit(() -> {
            try (to) {
                byte[] buffer = new byte[65_536];
                for (int size; (size = from.getInputStream().read(buffer)) > 0; ) {
                    Thread.sleep(delay.toMillis());
                    if (!forgotten.contains(from)) {
                        to.getOutputStream().write(buffer, 0, size);
                    }
                }
                return to;
            }
        });
    }
}
