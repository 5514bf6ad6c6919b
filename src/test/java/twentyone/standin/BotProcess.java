package twentyone.standin;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The bot as a process of its own, so that it can be signalled and killed. */
public final class BotProcess implements AutoCloseable {
    private final Process process;
    private final Path log;

    public BotProcess(FakeDiscord discord, Path home, Map<String, String> variables, String... arguments)
            throws IOException {
        this(
                discord,
                home,
                variables,
                Stream.concat(
                                Stream.of(
                                        ProcessHandle.current().info().command().orElseThrow(),
                                        "-XX:TieredStopAtLevel=1",
                                        "-XX:+UseSerialGC",
                                        "--enable-native-access=ALL-UNNAMED",
                                        "-cp",
                                        System.getProperty("java.class.path"),
                                        "twentyone.app.Main"),
                                Arrays.stream(arguments))
                        .toList());
    }

    public BotProcess(FakeDiscord discord, Path home, Map<String, String> variables, List<String> command)
            throws IOException {
        log = Files.createTempFile(home, "bot", ".log");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("TWENTYONE_") || name.startsWith("DISCORD_"));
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

    public int awaitExit() {
        return process.onExit().orTimeout(30, TimeUnit.SECONDS).join().exitValue();
    }

    @Override
    public void close() {
        process.destroyForcibly();
        awaitExit();
    }
}
