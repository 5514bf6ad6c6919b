package twentyone.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.inject.Guice;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Option;
import twentyone.console.ConsoleGame;
import twentyone.console.ConsoleModule;
import twentyone.game.Level;
import twentyone.session.Choices;
import twentyone.session.SessionModule;
import twentyone.text.Text;

@Command(name = "play", description = "Play in the terminal.")
final class PlayCommand implements Runnable {
    enum First {
        ME,
        COMPUTER
    }

    private final Environment environment;

    @Option(names = "--first", paramLabel = "me|computer", description = "Who counts first. Asked if not given.")
    @Nullable
    First first;

    @Option(names = "--level", paramLabel = "easy|normal|hard|perfect", description = "How well the computer plays.")
    @Nullable
    Level level;

    PlayCommand(Environment environment) {
        this.environment = environment;
    }

    @Override
    public void run() {
        ConsoleModule console = new ConsoleModule(
                new InputStreamReader(System.in, UTF_8),
                new PrintWriter(System.out, true, UTF_8),
                Ansi.AUTO.enabled(),
                Text.ENGLISH);
        Guice.createInjector(new SessionModule(new Config(environment).defaults), console)
                .getInstance(ConsoleGame.class)
                .againstComputer(
                        new Choices(level, null), Optional.ofNullable(first).map(First.COMPUTER::equals));
    }
}
