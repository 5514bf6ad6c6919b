package twentyone.app;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Streams;
import com.google.common.primitives.Ints;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import twentyone.discord.command.Translations;
import twentyone.discord.connection.Shards;
import twentyone.game.Level;
import twentyone.game.Mistakes;
import twentyone.settings.Bounds;
import twentyone.settings.Defaults;
import twentyone.settings.Overrides;
import twentyone.setup.SetupException;
import twentyone.text.Text;

/** The host's settings. For each key, {@code TWENTYONE_KEY} in the environment wins over the file. */
final class Config {
    static final List<String> KEYS = List.of(
            "database",
            "level",
            "target",
            "max",
            "mistakes",
            "seconds",
            "language",
            "stars",
            "shards",
            "http_port",
            "http_host",
            "log_level");
    private static final Map<String, Boolean> SWITCH = Map.of(
            "true", true, "yes", true, "on", true, "1", true, "false", false, "no", false, "off", false, "0", false);
    private static final String OWN_FILE = "data/twentyone.toml";
    private static final Bounds PORTS = new Bounds(1, 65_535);

    private final Environment environment;
    private final Path file;
    private final Map<String, String> fromFile;

    final String database;
    final Defaults defaults;
    final Optional<Shards> shards;
    final Optional<InetSocketAddress> http;
    final Logging.Detail logLevel;

    /** Throws {@link SetupException} at the first mistake. */
    Config(Environment environment) {
        this.environment = environment;
        Optional<Path> named = environment.get("TWENTYONE_CONFIG").map(Path::of);
        Path own = environment.home().resolve(OWN_FILE);
        file = named.orElse(Files.exists(own) ? own : environment.home().resolve("config/twentyone.toml"));
        fromFile = named.isPresent() || Files.exists(file) ? ConfigFile.read(file, KEYS) : Map.of();

        database = database();
        defaults = Defaults.BUILT_IN.with(new Overrides(
                constant("level", Level.values()),
                number("target", Bounds.TARGET),
                number("max", Bounds.MAX),
                constant("mistakes", Mistakes.values()),
                number("seconds", Bounds.SECONDS),
                language(),
                value(
                        "stars",
                        "true or false",
                        given -> Optional.ofNullable(SWITCH.get(given.toLowerCase(Locale.ROOT))))));
        shards = Optional.ofNullable(value(
                "shards",
                "one shard or a range out of the total, counted from 0, such as 0/2 or 0-3/8",
                Shards::parse));
        String host = requireNonNullElse(
                value(
                        "http_host",
                        "an address of this machine, such as 127.0.0.1 or 0.0.0.0",
                        given -> Optional.of(given).filter(name -> !new InetSocketAddress(name, 0).isUnresolved())),
                "127.0.0.1");
        http = Optional.ofNullable(number("http_port", PORTS)).map(port -> new InetSocketAddress(host, port));
        logLevel = requireNonNullElse(constant("log_level", Logging.Detail.values()), Logging.Detail.INFO);
    }

    /** A warning for each environment variable that looks like a mistyped setting, and each misplaced config file. */
    static List<String> warnings(Environment environment) {
        List<String> known = Stream.concat(
                        Stream.of(
                                "DISCORD_TOKEN",
                                "DISCORD_TOKEN_FILE",
                                "DISCORD_API_URL",
                                "TWENTYONE_CONFIG",
                                "TWENTYONE_COPY_TO"),
                        KEYS.stream().map(Config::variable))
                .toList();
        Stream<String> mistyped = environment.variables().keySet().stream()
                .filter(name ->
                        name.matches("(?i)twenty_?one_(?!test_).*|discord_.*(tok|api).*") && !known.contains(name))
                .sorted()
                .map(name -> name + " is not a setting, so it is ignored. The settings are " + String.join(", ", known)
                        + ".");
        List<String> misplaced = environment.get("TWENTYONE_CONFIG").isPresent()
                ? List.of()
                : Misplaced.near(environment.home().resolve(OWN_FILE));
        return Streams.concat(mistyped, misplaced.stream(), Misplaced.dotEnv(environment).stream())
                .toList();
    }

    /** For the bot itself. Where a platform offers PostgreSQL, its next deploy usually throws a new file away. */
    String databaseToOpen() {
        boolean isDefault = environment.get(variable("database")).isEmpty() && !fromFile.containsKey("database");
        boolean isOffered = environment
                .get("DATABASE_URL")
                .filter(url -> url.matches("(?is)(jdbc:)?postgres(ql)?(\\+\\w+)?://.*"))
                .isPresent();
        if (isDefault && isOffered && Files.notExists(Path.of(database))) {
            throw new SetupException(
                    "DATABASE_URL names a PostgreSQL database, but TWENTYONE_DATABASE is not set, so the bot does not know where to keep its data.\n"
                            + "Set TWENTYONE_DATABASE to that same URL. To use a file instead, on a disk that a deploy keeps, set it to a path such as data/twentyone.db.");
        }
        return database;
    }

    String source() {
        return Files.exists(file) ? file.toString() : "no file, so the built-in defaults";
    }

    private String database() {
        Optional<String> variable = environment.get(variable("database"));
        String given = variable.orElse(fromFile.getOrDefault("database", "data/twentyone.db"));
        return DatabaseSetting.resolve(given, variable.isPresent() ? Path.of("") : environment.home());
    }

    private @Nullable String language() {
        return value(
                "language",
                "one of " + Defaults.AUTO + ", " + String.join(", ", Translations.codes()),
                given -> given.equalsIgnoreCase(Defaults.AUTO)
                        ? Optional.of(Defaults.AUTO)
                        : shipped(Environment.languageTag(given)));
    }

    /** The code of the shipped language for that tag. Empty if the tag would only fall back to English. */
    private static Optional<String> shipped(String tag) {
        Locale asked = Locale.forLanguageTag(tag);
        return Optional.of(Text.of(tag).code())
                .filter(code -> Locale.forLanguageTag(code).getLanguage().equals(asked.getLanguage()));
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
