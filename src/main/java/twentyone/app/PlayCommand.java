package twentyone.app;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import java.io.PrintWriter;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import twentyone.console.ConsoleGame;
import twentyone.game.Level;
import twentyone.game.Mistakes;
import twentyone.game.Style;
import twentyone.settings.Bounds;
import twentyone.settings.Choices;
import twentyone.settings.Overrides;
import twentyone.setup.SetupException;
import twentyone.text.Text;

@Command(name = "play", description = "Play in the terminal.")
final class PlayCommand implements Runnable {
    enum First {
        ME,
        COMPUTER
    }

    private final Environment environment;
    private final PrintWriter out;

    @Option(names = "--first", paramLabel = "me|computer", description = "Who counts first. Asked if not given.")
    @Nullable
    First first;

    @Option(names = "--level", paramLabel = "easy|normal|hard|perfect", description = "How well the computer plays.")
    @Nullable
    Level level;

    @Option(names = "--target", paramLabel = "5..100", description = "The number that loses.")
    @Nullable
    Integer target;

    @Option(names = "--max", paramLabel = "2..5", description = "The most numbers in a call.")
    @Nullable
    Integer max;

    @Option(names = "--mistakes", paramLabel = "disqualify|retry", description = "What a wrong call costs.")
    @Nullable
    Mistakes mistakes;

    @Option(names = "--players", paramLabel = "NAME,NAME...", description = "Play around one keyboard, in this order.")
    @Nullable
    String players;

    @Option(names = "--style", paramLabel = "classic|reverse", description = "With --players: how the turn goes round.")
    Style style = Style.CLASSIC;

    @Option(
            names = "--knockout",
            arity = "0..1",
            paramLabel = "true|false",
            description = "With --players: play rounds until one is left.")
    boolean knockout;

    @Option(names = "--stars", arity = "0..1", paramLabel = "true|false", description = "Play Stars, for points.")
    @Nullable
    Boolean stars;

    @Option(
            names = "--daily",
            arity = "0..1",
            fallbackValue = "",
            paramLabel = "DATE",
            description = "Play today's puzzle, or that of a date such as 2026-12-24.")
    @Nullable
    String daily;

    @Spec
    @Nullable
    CommandSpec spec;

    PlayCommand(Environment environment, PrintWriter out) {
        this.environment = environment;
        this.out = out;
    }

    @Override
    public void run() {
        Overrides overrides = new Overrides(
                level,
                within("--target", target, Bounds.TARGET),
                within("--max", max, Bounds.MAX),
                mistakes,
                null,
                null,
                stars);
        if (Boolean.TRUE.equals(stars) && (target != null || max != null || players != null)) {
            throw new SetupException(
                    "Stars is for two, and always counts to 21 in calls of up to 3.\nLeave out --target, --max and --players, or leave out --stars.");
        }
        Choices choices = new Choices(overrides, false, style, knockout);
        ConsoleGame game = new ConsoleGame(
                new Config(environment).defaults,
                StandardStreams.ofProcess().in(),
                out,
                Ansi.AUTO.enabled(),
                Text.of(environment.language()));
        if (daily != null) {
            if (requireNonNull(spec)
                            .commandLine()
                            .getParseResult()
                            .matchedOptions()
                            .size()
                    > 1) {
                throw new SetupException(
                        "The daily puzzle is the same for everyone.\nGive --daily with no other option.");
            }
            game.puzzle(date(daily));
        } else if (players != null) {
            if (first != null || level != null) {
                throw new SetupException(
                        "--first and --level are for a game against the computer.\nLeave them out, or leave out --players.");
            }
            game.aroundTheKeyboard(choices, names(players));
        } else if (style != Style.CLASSIC || knockout) {
            throw new SetupException(
                    "--style and --knockout are for a party.\nAdd its players, as in --players North,East,South.");
        } else {
            game.againstComputer(choices, Optional.ofNullable(first).map(First.COMPUTER::equals));
        }
    }

    private static LocalDate date(String given) {
        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        try {
            LocalDate date = given.isBlank()
                    ? today
                    : LocalDate.parse(
                            given.strip(),
                            DateTimeFormatter.ofPattern("uuuu-M-d").withResolverStyle(ResolverStyle.STRICT));
            if (date.isAfter(today)) {
                throw new SetupException("The puzzle of " + date + " is not out yet.\nGive a date up to " + today
                        + ", which is today in UTC.");
            }
            return date;
        } catch (DateTimeParseException e) {
            throw new SetupException(
                    "--daily cannot be \"" + given + "\".\nWrite the date as year-month-day, such as " + today + ".");
        }
    }

    private static List<String> names(String players) {
        List<String> names = Splitter.on(',').trimResults().omitEmptyStrings().splitToList(players);
        if (!Bounds.PARTY.contains(names.size()) || Set.copyOf(names).size() < names.size()) {
            throw new SetupException(
                    "--players takes 2 to 10 different names.\nPut commas between them, as in North,East,South.");
        }
        return names;
    }

    private static @Nullable Integer within(String option, @Nullable Integer value, Bounds bounds) {
        if (value != null && !bounds.contains(value)) {
            throw new SetupException(option + " cannot be " + value + ".\nMake it a number from " + bounds.least()
                    + " to " + bounds.most() + ".");
        }
        return value;
    }
}
