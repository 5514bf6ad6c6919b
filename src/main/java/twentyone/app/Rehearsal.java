package twentyone.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.inject.Guice;
import com.google.inject.Injector;
import io.micrometer.core.instrument.composite.CompositeMeterRegistry;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import twentyone.db.Database;
import twentyone.discord.Bot;
import twentyone.discord.DiscordModule;
import twentyone.discord.WarmUp;
import twentyone.discord.connection.DiscordApi;
import twentyone.service.ServiceModule;

/**
 * Goes through the bot's start-up without connecting anywhere, so that Java can archive the classes that it needs. The
 * launcher and the image run it once for each build, which shortens every start.
 */
final class Rehearsal {

    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        Main.configureGuice();
        Path home = Files.createTempDirectory("twentyone");
        Files.writeString(Files.createDirectory(home.resolve("config")).resolve("twentyone.toml"), "max = 3");
        Environment environment = new Environment(Map.of(), home);
        Main.commandLine(environment, new PrintWriter(System.out, true, UTF_8)).parseArgs("bot");
        Config config = new Config(environment);
        try (Database database = Database.open(config.database)) {
            DiscordModule discord = new DiscordModule(
                    new DiscordApi(Optional.of("http://127.0.0.1/"), "unused"),
                    Optional.empty(),
                    new CompositeMeterRegistry());
            Injector injector = Guice.createInjector(new ServiceModule(database, config.defaults), discord);
            injector.getInstance(WarmUp.class).run();
            injector.getInstance(Bot.class).close();
        } finally {
            MoreFiles.deleteRecursively(home, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }
}
