package twentyone.app;

import com.google.inject.Guice;
import com.google.inject.Injector;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.composite.CompositeMeterRegistry;
import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import twentyone.db.Database;
import twentyone.db.Watchdog;
import twentyone.discord.Bot;
import twentyone.discord.DiscordModule;
import twentyone.discord.WarmUp;
import twentyone.discord.connection.DiscordApi;
import twentyone.discord.runtime.Threads;
import twentyone.service.ServiceModule;
import twentyone.setup.Backoff;

@Command(name = "bot", description = "Run the Discord bot.")
record BotCommand(Environment environment) implements Callable<Integer> {
    private static final Logger LOG = LoggerFactory.getLogger(BotCommand.class);

    @Override
    public Integer call() throws InterruptedException, IOException {
        Config config = new Config(environment);
        Logging.show(config.logLevel);
        Logging.neverBlock();
        Memory.watch();
        CompletableFuture<Closeable> shutdown = new CompletableFuture<>();
        if (!atExit(shutdown)) {
            return CommandLine.ExitCode.OK;
        }
        BotToken token = Optional.ofNullable(System.console())
                .map(console -> BotToken.findOrAsk(environment, console))
                .orElseGet(() -> BotToken.find(environment));
        DiscordApi api = new DiscordApi(environment.get("DISCORD_API_URL"), token.secret());
        LOG.info(
                "twentyone {} is starting, on Java {}",
                Main.version(),
                Runtime.version().feature());
        Optional<StatusServer> status = config.http.map(StatusServer::new);
        status.ifPresent(StatusServer::start);
        Database database = Backoff.retry(() -> Database.open(config.databaseToOpen()));
        Watchdog watchdog = new Watchdog(database);
        if (database.isNew()) {
            LOG.info(
                    "The database {} is new and empty. If you expected your games, check TWENTYONE_DATABASE.",
                    database);
        }
        // An empty composite registry discards all metrics.
        MeterRegistry meters = status.map(StatusServer::registry).orElseGet(CompositeMeterRegistry::new);
        Injector injector = Guice.createInjector(
                new ServiceModule(database, config.defaults), new DiscordModule(api, config.shards, meters));
        Bot bot = injector.getInstance(Bot.class);
        shutdown.complete(() -> {
            bot.close();
            watchdog.close();
        });
        status.ifPresent(server -> server.watch(bot, database));
        var unused = bot.start();
        Threads.start("warm-up", injector.getInstance(WarmUp.class)::run);
        token.saveIfTyped();
        LOG.info("The database is {}", database);
        if (!Database.isUrl(config.database)
                && config.shards
                        .filter(shards -> shards.count() < shards.total())
                        .isPresent()) {
            LOG.warn(
                    "The other shards cannot share this SQLite file. Use PostgreSQL, or unset TWENTYONE_SHARDS to run them all here.");
        }
        bot.awaitFatalError(watchdog.unusable());
        return CommandLine.ExitCode.SOFTWARE;
    }

    /** Runs the shutdown if there is one by then, and writes out the log. False if the process is already stopping. */
    private static boolean atExit(CompletableFuture<Closeable> shutdown) {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                try {
                    shutdown.getNow(() -> {}).close();
                } catch (IOException e) {
                    LOG.warn("The database was not closed properly: {}", e.toString());
                }
                Logging.flush();
            }));
            return true;
        } catch (IllegalStateException stopping) {
            return false;
        }
    }
}
