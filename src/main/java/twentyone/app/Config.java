package twentyone.app;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.primitives.Ints;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import twentyone.game.Level;
import twentyone.game.Mistakes;
import twentyone.session.Bounds;
import twentyone.session.Defaults;
import twentyone.session.Overrides;

/** The host's settings. For each key, {@code TWENTYONE_KEY} in the environment wins over the file. */
final class Config {
    private static final List<String> KEYS = List.of("database", "level", "target", "max", "mistakes", "seconds");

    private final Environment environment;
    private final Path file;
    private final Map<String, String> fromFile;

    final String database;
    final Defaults defaults;

    /** Throws {@link SetupException} at the first mistake. */
    Config(Environment environment) {
        this.environment = environment;
        Optional<Path> named = environment.get("TWENTYONE_CONFIG").map(Path::of);
        file = named.orElse(environment.home().resolve("config/twentyone.toml"));
        fromFile = named.isPresent() || Files.exists(file) ? ConfigFile.read(file, KEYS) : Map.of();

        database = database();
        defaults = Defaults.BUILT_IN.with(new Overrides(
                constant("level", Level.values()),
                number("target", Bounds.TARGET),
                number("max", Bounds.MAX),
                constant("mistakes", Mistakes.values()),
                number("seconds", Bounds.SECONDS)));
    }

    private String database() {
        String given = value(
                "database",
                "the path of a file, in 'single quotes' and with no ~",
                text -> Optional.of(text).filter(path -> path.matches("[^~\\p{Cntrl}]\\P{Cntrl}*")));
        return environment
                .get(variable("database"))
                .orElseGet(() -> environment
                        .home()
                        .resolve(requireNonNullElse(given, "data/twentyone.db"))
                        .toString());
    }

    private @Nullable Integer number(String key, Bounds bounds) {
        String expected = "a whole number from " + bounds.least() + " to " + bounds.most();
        return value(
                key,
                expected,
                given -> Optional.ofNullable(Ints.tryParse(given)).filter(bounds::contains));
    }

    private <E extends Enum<E>> @Nullable E constant(String key, E[] all) {
        String expected = "one of "
                + Arrays.stream(all).map(Enum::name).collect(joining(", ")).toLowerCase(Locale.ROOT);
        return value(
                key,
                expected,
                given -> Arrays.stream(all)
                        .filter(constant -> constant.name().equalsIgnoreCase(given))
                        .findFirst());
    }

    private <T> @Nullable T value(String key, String expected, Function<String, Optional<T>> parser) {
        Optional<String> variable = environment.get(variable(key));
        String given = variable.orElse(fromFile.get(key));
        if (given == null) {
            return null;
        }
        String source = variable.isPresent() ? variable(key) : key + " in " + file;
        return parser.apply(given)
                .orElseThrow(
                        () -> new SetupException(source + " cannot be \"" + given + "\".\nMake it " + expected + "."));
    }

    private static String variable(String key) {
        return "TWENTYONE_" + key.toUpperCase(Locale.ROOT);
    }
}
