package twentyone.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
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
            """)
    void aMistakeExitsWithTwoAndItsCause(String arguments, String words) {
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output);
        assertThat(Main.commandLine(new Environment(Map.of(), home), writer)
                        .setErr(writer)
                        .execute(arguments.split(" ")))
                .isEqualTo(2);
        assertThat(output.toString()).contains(words).doesNotContain("secret", "\tat ");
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
}
