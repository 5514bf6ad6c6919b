package twentyone.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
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
import java.util.List;
import java.util.concurrent.Executors;
import twentyone.discord.Bot;
import twentyone.store.Database;

/** Health and metrics over HTTP, for as long as the process lives. */
final class StatusServer {
    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final HttpServer server;

    StatusServer(InetSocketAddress address) {
        try {
            server = HttpServer.create(address, 0);
        } catch (IOException e) {
            throw new SetupException("Cannot listen on " + address.getHostString() + ":" + address.getPort() + ": "
                    + e.getMessage() + ".\nChange TWENTYONE_HTTP_PORT or TWENTYONE_HTTP_HOST.");
        }
        List.of(
                        new JvmMemoryMetrics(),
                        new JvmGcMetrics(),
                        new JvmThreadMetrics(),
                        new ProcessorMetrics(),
                        new UptimeMetrics())
                .forEach(metrics -> metrics.bindTo(registry));
    }

    MeterRegistry registry() {
        return registry;
    }

    void start(Bot bot, Database database) {
        server.createContext("/", exchange -> {
            switch (exchange.getRequestURI().getPath()) {
                case "/healthz" -> respond(exchange, 200, "ok\n");
                case "/readyz" -> {
                    String problems = (bot.isConnected() ? "" : "a shard is not connected\n")
                            + (database.answers() ? "" : "the database does not answer\n");
                    respond(exchange, problems.isEmpty() ? 200 : 503, problems.isEmpty() ? "ok\n" : problems);
                }
                case "/metrics" -> respond(exchange, 200, registry.scrape());
                default -> respond(exchange, 404, "Try /healthz, /readyz or /metrics.\n");
            }
        });
        // More than one, so that a check that waits for the database does not hold up /healthz.
        server.setExecutor(Executors.newFixedThreadPool(4));
        server.start();
    }

    private static void respond(HttpExchange exchange, int status, String text) throws IOException {
        try (exchange) {
            byte[] body = exchange.getRequestMethod().equals("HEAD") ? new byte[0] : text.getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "text/plain; version=0.0.4; charset=utf-8");
            exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
