package twentyone.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twentyone.standin.NeedsPosix;

/** The launcher, in a checkout whose jar only prints how Java was started. */
@NeedsPosix
class LauncherTest {
    /** The jar's one class. */
    public static final class Probe {
        private Probe() {}

        public static void main(String[] args) {
            System.out.println(ManagementFactory.getRuntimeMXBean().getInputArguments());
        }
    }

    @TempDir
    Path folder;

    private Path home;

    @BeforeEach
    void checkOut() throws IOException {
        home = Files.createDirectory(folder.resolve("checkout"));
        Files.copy(Path.of("twentyone"), home.resolve("twentyone"));
        Files.copy(
                Path.of("config/jvm.options"),
                Files.createDirectory(home.resolve("config")).resolve("jvm.options"));
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes().putValue("Main-Class", Probe.class.getName());
        manifest.getMainAttributes()
                .putValue("Class-Path", Path.of("target/test-classes").toUri().toString());
        new JarOutputStream(
                        Files.newOutputStream(
                                Files.createDirectory(home.resolve("target")).resolve("twentyone.jar")),
                        manifest)
                .close();
    }

    private String run(String script, Map<String, String> variables, int exitCode) throws Exception {
        ProcessBuilder shell =
                new ProcessBuilder("sh", "-c", script).directory(home.toFile()).redirectErrorStream(true);
        shell.environment().keySet().retainAll(Set.of("PATH"));
        shell.environment().put("JAVA_HOME", System.getProperty("java.home"));
        shell.environment().putAll(variables);
        Process process = shell.start();
        try {
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            assertThat(process.waitFor()).as(output).isEqualTo(exitCode);
            return output;
        } finally {
            process.destroyForcibly();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "-Dnothing=1, UseSerialGC -Xmn Tenuring MaxRAMPercentage=60, G1",
        "-XX:+UseG1GC, MaxRAMPercentage=60, UseSerialGC -Xms -Xmn Tenuring Survivor MinHeapFree",
        "-XX:MaxHeapFreeRatio=20 -XX:MinHeapFreeRatio=10, MaxRAMPercentage=60, UseSerialGC -Xms MinHeapFreeRatio=50",
        "-XX:NewRatio=3, MaxRAMPercentage=60, UseSerialGC -Xmn",
        "-XX:+HeapDumpOnOutOfMemoryError, UseSerialGC -Xmn, G1",
        "-Xms32m, MaxRAMPercentage=60, UseSerialGC -Xmn",
        "-Xmx64m, -UsePerfData, UseSerialGC -Xmn Percentage",
        "-XX:MaxRAMPercentage=90, -UsePerfData, UseSerialGC Percentage=60",
        "-XX:+UnlockDiagnosticVMOptions -XX:+DebugNonSafepoints, UseSerialGC AvgMonitors, G1",
        "-XX:+UsePerfData, UseSerialGC, -UsePerfData"
    })
    void theHostsOptionsWin(String hosts, String kept, String leftOut) throws Exception {
        for (String variable : List.of("JAVA_TOOL_OPTIONS", "JAVA_OPTS")) {
            assertThat(run("sh twentyone", Map.of(variable, "-Dmore=* " + hosts), 0))
                    .contains("-Dmore=*", "ExitOnOutOfMemoryError")
                    .contains(hosts.split(" "))
                    .contains(kept.split(" "))
                    .doesNotContain(leftOut.split(" "));
        }
    }

    @Test
    void quotesAroundTheOptionsAreIgnored() throws Exception {
        assertThat(run("sh twentyone", Map.of("JAVA_OPTS", "\"-Xmx256m -Da=b\""), 0))
                .contains(" -Xmx256m, -Da=b,");
    }

    @Test
    void aPathThatIsNotAsciiNeedsNoLocale() throws Exception {
        String script =
                "name=../$(printf 'j\\303\\274rgen'); cp -r . $name && sh $name/twentyone; status=$?; rm -r $name; exit $status";
        assertThat(run(script, Map.of(), 0)).contains("twentyone.home");
    }

    @ParameterizedTest
    @CsvSource({"1.8.0_402-b06, 8", "11.0.22+7, 11"})
    void anOldJavaIsNamed(String version, int feature) throws Exception {
        Path java = Files.createDirectories(folder.resolve("old/bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\necho 'openjdk full version \"" + version + "\"' >&2\n")
                .toFile()
                .setExecutable(true);
        assertThat(run("sh twentyone", Map.of("JAVA_HOME", folder + "/old"), 2))
                .contains("needs Java 17", "is Java " + feature + ".");
    }
}
