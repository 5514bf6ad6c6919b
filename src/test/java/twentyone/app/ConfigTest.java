package twentyone.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import twentyone.game.Level;
import twentyone.session.Defaults;

class ConfigTest {
    @TempDir
    Path home;

    private Config config(String file, Map<String, String> variables) throws IOException {
        Files.writeString(Files.createDirectories(home.resolve("config")).resolve("twentyone.toml"), file);
        return new Config(new Environment(variables, home));
    }

    @Test
    void theShippedFileHoldsTheBuiltInDefaults() throws IOException {
        Config withoutFile = new Config(new Environment(Map.of(), home));
        Config shipped = config(Files.readString(Path.of("config/twentyone.toml")), Map.of());
        assertThat(shipped.defaults).isEqualTo(withoutFile.defaults).isEqualTo(Defaults.BUILT_IN);
        assertThat(shipped.database).isEqualTo(home.resolve("data/twentyone.db").toString());
    }

    @Test
    void readsAFileSavedOnWindows() throws IOException {
        assertThat(config("\uFEFFlevel = 'Easy'\r\n", Map.of()).defaults.level())
                .isEqualTo(Level.EASY);
    }

    @ParameterizedTest
    @ValueSource(strings = {"true", "'True'", "\"yes\"", "1"})
    void starsCanBeTheDefault(String value) throws IOException {
        assertThat(config("stars = " + value, Map.of()).defaults.stars()).isTrue();
    }

    @Test
    void theEnvironmentWins() throws IOException {
        Config config = config(
                "level = 'easy'\ndatabase = 'a.db'", Map.of("TWENTYONE_LEVEL", "hard", "TWENTYONE_DATABASE", "b.db"));
        assertThat(config.defaults.level()).isEqualTo(Level.HARD);
        assertThat(config.database).isEqualTo("b.db");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            levle = "easy"   | unknown key "levle"
            level = "brutal" | one of easy, normal, hard, perfect
            level = ["easy"] | one value
            level = easy     | line 1
            shards = "2/2"   | such as 0/2
            http_port = 0    | from 1 to 65535
            seconds = 21.9   | whole number from 5 to 600
            database = ""    | the path of a file
            database = "~/a" | with no ~
            """)
    void namesEachMistake(String file, String words) {
        assertThatThrownBy(() -> config(file, Map.of()))
                .isInstanceOf(SetupException.class)
                .hasMessageContaining(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        data/bot.db # secret            | a comment
        $DATA/secret.db                 | not filled in
        ${DATABASE_URL}                 | not filled in
        %APPDATA%/secret.db             | not filled in
        jdbc:sqlite:data/secret.db      | the path alone
        sqlite:///data/secret.db        | the path alone
        file:data/secret.db             | the path alone
        “data/secret.db”                | stray quotes
        DATABASE=data/secret.db         | neither a path nor a URL
        localhost:5432/secret           | neither a path nor a URL
        :memory:                        | neither a path nor a URL
        """)
    void aDatabaseThatWasMeantOtherwiseIsRefused(String value, String cause) {
        assertThatThrownBy(() -> config("", Map.of("TWENTYONE_DATABASE", value)))
                .hasMessageContaining(cause)
                .hasMessageNotContaining("secret");
    }

    @Test
    void anOddPathThatHoldsADatabaseStillOpens() throws IOException {
        Path odd = Files.createFile(home.resolve("bot.db # comment"));
        assertThat(config("database = 'bot.db # comment'", Map.of()).database).isEqualTo(odd.toString());
    }

    @Test
    void aNamedFileMustExist() {
        assertThatThrownBy(() -> config("", Map.of("TWENTYONE_CONFIG", home + "/gone.toml")))
                .hasMessageContaining("gone.toml cannot be read");
    }

    @Test
    void theTerminalFollowsTheSystemsLanguage() {
        Locale host = Locale.getDefault();
        try {
            Locale.setDefault(Locale.US);
            assertThat(new Environment(Map.of("LANG", "C", "LC_ALL", "pt_BR.UTF-8"), home).language())
                    .isEqualTo("pt-BR");
            Locale.setDefault(Locale.JAPAN);
            assertThat(new Environment(Map.of(), home).language()).isEqualTo("ja-JP");
        } finally {
            Locale.setDefault(host);
        }
    }
}
