package twentyone.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import twentyone.db.Database;
import twentyone.standin.BotProcess;
import twentyone.standin.FakeDiscord;
import twentyone.standin.NeedsPosix;

/** Mistakes that take a process of its own to make. */
class HostMistakesTest {
    private static final boolean IS_ROOT = OS.LINUX.isCurrentOs() && "root".equals(System.getProperty("user.name"));

    @AutoClose
    final FakeDiscord discord = new FakeDiscord();

    @TempDir
    Path home;

    /** Root may read and give away any file, so the process gives those powers up. */
    private String run(int exitCode, Map<String, String> variables, String... arguments) throws IOException {
        List<String> command =
                new ArrayList<>(IS_ROOT ? List.of("setpriv", "--bounding-set=-all", "--inh-caps=-all") : List.of());
        command.addAll(BotProcess.java(Main.class, arguments));
        try (BotProcess process = new BotProcess(discord, home, variables, command)) {
            assertThat(process.awaitExit()).as(process.output()).isEqualTo(exitCode);
            return process.output();
        }
    }

    @ParameterizedTest
    @CsvSource({"data/twentyone.db, bot", "data, backup backups", "data/twentyone.db, restore data/twentyone.db"})
    @NeedsPosix
    void aDatabaseThatMayNotBeReadNamesThePermission(String unreadable, String command) throws IOException {
        Database.open(home.resolve("data/twentyone.db").toString()).close();
        Files.setPosixFilePermissions(home.resolve(unreadable), Set.of());

        assertThat(run(2, Map.of(), command.split(" ")))
                .contains("no permission to read " + home.resolve(unreadable))
                .doesNotContain("restore", "space");
    }

    @Test
    @NeedsPosix
    void anOrdinaryUserRestoresIntoAFolderThatSomeoneElseOwns() throws IOException {
        assumeTrue(IS_ROOT, "only root can make such a folder");
        Database.open(home.resolve("backup.db").toString()).close();
        Path data = Files.createDirectory(home.resolve("data"));
        Files.setPosixFilePermissions(data, PosixFilePermissions.fromString("rwxrwxrwx"));
        Files.setAttribute(data, "unix:uid", 12_345);

        assertThat(run(0, Map.of(), "restore", "backup.db")).contains("Restored");
        assertThat(data.resolve("twentyone.db")).isNotEmptyFile();
    }

    @Test
    void aProcessorWithNoSqliteIsPointedToPostgres() throws IOException {
        assertThat(run(2, Map.of("JAVA_TOOL_OPTIONS", "-Dorg.sqlite.osinfo.architecture=armv5"), "bot"))
                .contains("no library for this system and processor", "PostgreSQL")
                .doesNotContain("noexec");
    }

    @Test
    void commandsThatDiscordRefusesGiveItsCodeAndReason() throws IOException {
        discord.fail("POST applications", 1, 400, 50035);
        assertThat(run(2, Map.of(), "bot")).contains("error 50035: Refused").doesNotContain("token");
    }

    @Test
    void aPlatformsDatabaseMustBeChosenOrDeclined() throws IOException {
        Map<String, String> platform = Map.of("DATABASE_URL", "postgres://bot:secret@127.0.0.1/db");
        assertThat(List.of(run(2, platform, "bot"), run(1, platform, "doctor")))
                .allSatisfy(output -> assertThat(output)
                        .contains("to that same URL", "data/twentyone.db")
                        .doesNotContain("secret"));
        assertThat(home.resolve("data")).doesNotExist();

        Database.open(home.resolve("data/twentyone.db").toString()).close();
        assertThat(run(0, platform, "doctor")).contains("ok    database");
    }

    @ParameterizedTest
    @ValueSource(strings = {"NO_MAPS", "NO_LOCKS"})
    @EnabledOnOs(OS.LINUX)
    void aMountThatSqliteCannotUseFailsTheDoctorAsItDoesTheBot(String lack) throws IOException, InterruptedException {
        assumeTrue(Files.exists(Path.of("/usr/bin/gcc")), "the stand-in for such a mount needs gcc");
        String library = home.resolve("mount.so").toString();
        assertThat(new ProcessBuilder(
                                "gcc",
                                "-shared",
                                "-fPIC",
                                "-D" + lack,
                                "-o",
                                library,
                                "src/test/resources/limited-mount.c")
                        .inheritIO()
                        .start()
                        .waitFor())
                .isZero();
        Map<String, String> mount = Map.of("LD_PRELOAD", library);
        assertThat(List.of(run(1, mount, "doctor"), run(2, mount, "bot")))
                .allSatisfy(output -> assertThat(output)
                        .contains("use a local disk or PostgreSQL")
                        .doesNotContain("\tat "));
    }
}
