package twentyone.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.jvm.JvmGcMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import twentyone.db.Database;
import twentyone.discord.Bot;
import twentyone.setup.SetupException;

/** Health and metrics over HTTP, for as long as the process lives. */
final class StatusServer {
    private static final String ROUTES = "Try /healthz, /readyz or /metrics.\n";

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final HttpServer server;

    private volatile Supplier<String> problems = () -> "the database is not open yet\n";

    StatusServer(InetSocketAddress address) {
        try {
            server = HttpServer.create(address, 0);
        } catch (IOException e) {
            throw cannotListen(address, e);
        }
        List.of(
                        new JvmMemoryMetrics(),
                        new JvmGcMetrics(),
                        new JvmThreadMetrics(),
                        new ProcessorMetrics(),
                        new UptimeMetrics())
                .forEach(metrics -> metrics.bindTo(registry));
        Gauge.builder("twentyone.build.info", () -> 1)
                .tag("version", Main.version())
                .register(registry);
    }

    MeterRegistry registry() {
        return registry;
    }

    /** Checks that the bot could listen there. A twentyone that already does is most likely this one. */
    static String check(InetSocketAddress address) {
        try (ServerSocket socket = new ServerSocket()) {
            socket.bind(address);
            return address.getPort() + " is free";
        } catch (IOException e) {
            if (!ask(address).endsWith(ROUTES)) {
                throw cannotListen(address, e);
            }
            return "a running twentyone listens on " + address.getPort()
                    + ". If that is another bot, give this one its own port.";
        }
    }

    private static String ask(InetSocketAddress address) {
        try (Socket socket = new Socket(Proxy.NO_PROXY)) {
            socket.connect(address, 2000);
            socket.setSoTimeout(2000);
            socket.getOutputStream().write("GET / HTTP/1.0\r\n\r\n".getBytes(UTF_8));
            return new String(socket.getInputStream().readNBytes(1000), UTF_8);
        } catch (IOException e) {
            return "";
        }
    }

    private static SetupException cannotListen(InetSocketAddress address, IOException e) {
        return new SetupException("Cannot listen on " + address.getHostString() + ":" + address.getPort() + ": "
                + e.getMessage() + ".\nChange TWENTYONE_HTTP_PORT or TWENTYONE_HTTP_HOST.");
    }

    void watch(Bot bot, Database database) {
        problems = () -> (bot.isConnected() ? "" : "a shard is not connected\n")
                + bot.whyNotStoring()
                        .map(why -> "no move can be stored: " + why + "\n")
                        .orElseGet(() -> database.answers() ? "" : "the database does not answer\n");
    }

    void start() {
        server.createContext("/", exchange -> {
            switch (exchange.getRequestURI().getPath()) {
                case "/healthz" -> respond(exchange, 200, "ok\n");
                case "/readyz" -> {
                    String found = problems.get();
                    respond(exchange, found.isEmpty() ? 200 : 503, found.isEmpty() ? "ok\n" : found);
                }
                case "/metrics" -> respond(exchange, 200, registry.scrape());
                default -> respond(exchange, 404, ROUTES);
            }
        });
        // More than one, so that a check that waits for the database does not hold up /healthz.
        server.setExecutor(Executors.newFixedThreadPool(4));
        server.start();
    }

    private void respond(HttpExchange exchange, int status, String text) throws IOException {
        try (exchange) {
            byte[] body = exchange.getRequestMethod().equals("HEAD") ? new byte[0] : text.getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "text/plain; version=0.0.4; charset=utf-8");

            exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
