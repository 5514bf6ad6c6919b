package twentyone.standin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import twentyone.app.Main;

/** The bot as a process of its own, so that it can be signalled and killed. */
public final class BotProcess implements AutoCloseable {
    /** Starting Java can take minutes on a busy machine. This is only there to end a failing test. */
    private static final Duration TIMEOUT = Duration.ofMinutes(5);

    private final Process process;
    private final Path log;

    public BotProcess(FakeDiscord discord, Path home, Map<String, String> variables, String... arguments)
            throws IOException {
        this(discord, home, variables, java(Main.class, arguments));
    }

    public static List<String> java(Class<?> main, String... arguments) {
        return Stream.concat(
                        Stream.of(
                                ProcessHandle.current().info().command().orElseThrow(),
                                "-XX:TieredStopAtLevel=1",
                                "-XX:+UseSerialGC",
                                "--enable-native-access=ALL-UNNAMED",
                                "-cp",
                                System.getProperty("java.class.path"),
                                main.getName()),
                        Arrays.stream(arguments))
                .toList();
    }

    public BotProcess(FakeDiscord discord, Path home, Map<String, String> variables, List<String> command)
            throws IOException {
        log = Files.createTempFile(home, "bot", ".log");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment()
                .keySet()
                .removeIf(name ->
                        name.startsWith("TWENTYONE_") || name.startsWith("DISCORD_") || name.equals("DATABASE_URL"));
        builder.environment().putAll(Map.of("DISCORD_API_URL", discord.url(), "DISCORD_TOKEN", FakeDiscord.TOKEN));
        builder.environment().putAll(variables);
        process = builder.start();
    }

    public String output() {
        try {
            return Files.readString(log);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public ProcessHandle handle() {
        return process.toHandle();
    }

    /** Fails at once, with the output, if the process ends before the condition is true. */
    public void await(String what, BooleanSupplier condition) {
        Await.value(what, TIMEOUT, () -> {
            boolean wasAlive = process.isAlive();
            boolean met = condition.getAsBoolean();
            assertThat(met || wasAlive)
                    .as(() -> "The process ended before " + what + ":\n" + output())
                    .isTrue();
            return met ? Optional.of(what) : Optional.empty();
        });
    }

    public void awaitOutput(String words) {
        await("it printed " + words, () -> output().contains(words));
    }

    public int awaitExit() {
        await("its exit", () -> !process.isAlive());
        return process.exitValue();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
