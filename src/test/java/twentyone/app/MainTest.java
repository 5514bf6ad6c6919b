package twentyone.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.io.Console;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import twentyone.db.Database;

class MainTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            copy --to x --url postgres://bot:secret@host/db | Unknown options
            play --target 101                               | from 5 to 100
            play --players North                            | 2 to 10 different names
            play --knockout                                 | --players
            play --stars --target 30                        | leave out --stars
            play --daily 2999-01-01                         | not out yet
            play --daily 2026-02-30                         | year-month-day
            play --daily --level easy                       | no other option
            backup copy.db                                  | no database at
            copy                                            | TWENTYONE_COPY_TO
            copy password=secret                            | Unmatched argument
            start                                           | To run the Discord bot:
            bot --token secret                              | Put it in DISCORD_TOKEN
            --discord-token=secret                          | Put it in DISCORD_TOKEN
            bot secretsecretsecret.secret.secretsecretsecretsecretsecret | Put it in DISCORD_TOKEN
            """)
    void aMistakeExitsWithTwoAndItsCause(String arguments, String words) {
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output);
        assertThat(Main.commandLine(new Environment(Map.of(), home), writer)
                        .setErr(writer)
                        .execute(arguments.split(" ")))
                .isEqualTo(2);
        assertThat(output.toString()).contains(words).doesNotContain("secret", "\tat ", "Did you mean");
    }

    @Test
    void aBackupsNameWithNoExtensionIsAFolder() {
        Database.open(home.resolve("data/twentyone.db").toString()).close();
        CommandLine line = Main.commandLine(new Environment(Map.of(), home), new PrintWriter(new StringWriter()));
        assertThat(line.execute("backup", home.resolve("backups").toString())).isZero();
        assertThat(home.resolve("backups")).isDirectoryContaining("glob:**/twentyone-*.db");
    }

    @Test
    void copyTakesItsUrlFromAVariable() {
        Database.open(home.resolve("data/twentyone.db").toString()).close();
        StringWriter output = new StringWriter();
        Main.commandLine(new Environment(Map.of("TWENTYONE_COPY_TO", "mysql://host/db"), home), new PrintWriter(output))
                .setErr(new PrintWriter(output))
                .execute("copy");
        assertThat(output.toString()).startsWith("mysql:// databases are not supported");
    }

    @Test
    void withNoCommandAndNoTokenItSaysWhereTheTokenGoes() {
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output);
        Environment mistyped = new Environment(
                Map.of("DISCORD_BOT_TOKEN", "secret", "TWENTYONE_DB", "secret", "TWENTYONE_MAX", "4"), home);
        assertThat(Main.commandLine(mistyped, writer).setErr(writer).execute()).isEqualTo(2);
        assertThat(output.toString())
                .contains(
                        "Usage:",
                        home.resolve("data/token").toString(),
                        "DISCORD_BOT_TOKEN is not a setting",
                        "TWENTYONE_DB is not a setting")
                .doesNotContain("secret", "MAX is no");
    }

    @Test
    void helpIsTheUsage() {
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output);
        assertThat(Main.commandLine(new Environment(Map.of(), home), writer)
                        .setOut(writer)
                        .execute("help"))
                .isZero();
        assertThat(output.toString()).contains("Usage:", "bot", "play");
    }

    @ParameterizedTest
    @CsvSource({
        "data/token.txt, token",
        "token, token",
        "data/token.txt.txt, token",
        "data/TOKEN.txt, token",
        "data/twentyone.toml.txt, twentyone.toml",
        "twentyone.toml, twentyone.toml",
        "data/twentyone.txt, twentyone.toml"
    })
    void aFileThatIsNearlyRightIsNamedAndNotRead(String found, String name) throws IOException {
        Path data = Files.createDirectory(home.resolve("data"));
        Files.writeString(home.resolve(found), "secret");
        Files.createFile(home.resolve("twentyone"));
        for (String command : List.of("doctor", "")) {
            StringWriter output = new StringWriter();
            PrintWriter writer = new PrintWriter(output);
            Main.commandLine(new Environment(Map.of("DISCORD_API_URL", "http://127.0.0.1:1/"), home), writer)
                    .setErr(writer)
                    .execute(command.lines().toArray(String[]::new));
            assertThat(output.toString())
                    .containsOnlyOnce("is not read")
                    .contains(home.resolve(found) + " is not read. It must be called " + name + ", and be in " + data)
                    .doesNotContain("secret");
        }
    }

    @Test
    void onlyAWindowsConsoleIsUsedInItsOwnEncoding() {
        Console console = mock(Console.class);
        StandardStreams own = new StandardStreams(new StringReader(""), new PrintWriter(new StringWriter()));
        when(console.writer()).thenReturn(own.out());
        when(console.reader()).thenReturn(own.in());

        assertThat(StandardStreams.of("Windows 11", () -> console)).isEqualTo(own);
        assertThat(StandardStreams.of("Linux", () -> console).out()).isNotSameAs(own.out());
    }
}
