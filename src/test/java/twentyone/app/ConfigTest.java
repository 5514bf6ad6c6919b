package twentyone.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import twentyone.game.Level;
import twentyone.settings.Defaults;
import twentyone.setup.SetupException;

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
            language = "sv"  | one of auto,
            log_level = "x"  | one of error, warn, info, debug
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
            postgres//bot:secret@host/db    | neither a path nor a URL
            Data Source=secret.db           | neither a path nor a URL
            data/bot.db#secret              | a comment
            %S/secret.db                    | not filled in
            secret/                         | is a folder
        """)
    void aDatabaseThatWasMeantOtherwiseIsRefused(String value, String cause) {
        assertThatThrownBy(() -> config("", Map.of("TWENTYONE_DATABASE", value)))
                .hasMessageContaining(cause)
                .hasMessageNotContaining("secret");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
        level = easy                      | Unknown token
        target: 30                        | Unknown token
        level = “easy”                    | Unknown token
        stars = True,                     | Unknown token
        max = 4                           | Duplicate key
        target =                          | Newline not permitted here
        database = postgres://a:s3cret@db | Unknown token
        database = "s3cret                | Newline not permitted here
        database = 0_731                  | More data after value has already ended
        database = ["s3cret",             | Unknown token
        s3cret.s3cret.s3cret              | Newline not permitted here
        """)
    void aSyntaxErrorHasItsFileItsLineAndTheParsersReason(String line, String reason) {
        assertThatThrownBy(() -> config("max = 2\r\n" + line + "\r\n\r\n# more\r\nseconds = 9", Map.of()))
                .hasMessageContainingAll(home.resolve("config/twentyone.toml").toString(), "The parser says: " + reason)
                .message()
                .containsPattern("on or before line [2-5]\\.")
                .doesNotContain("s3cret", "0_731");
    }

    @Test
    void theParsersReasonQuotesNothingFromTheFile() {
        assertThatThrownBy(() -> config("database = 7e" + "7".repeat(20), Map.of()))
                .hasMessageContaining("line 1. The parser says: Invalid number")
                .hasMessageNotContaining("7e7");
    }

    @ParameterizedTest
    @ValueSource(strings = {"token = \"s3cret\"", "token = s3cret", "DISCORD_TOKEN=s3cret", "bot_token: s3cret"})
    void aTokenInTheFileIsSentElsewhereAndNeverPrinted(String line) {
        assertThatThrownBy(() -> config(line, Map.of()))
                .hasMessageContainingAll("DISCORD_TOKEN", "data/token")
                .hasMessageNotContaining("s3cret");
    }

    @ParameterizedTest
    @CsvSource({"en, en-US", "en_GB, en-US", "es, es-ES", "pt_BR, pt-BR", "PT, pt-BR", "de_DE.UTF-8, de", "Auto, auto"})
    void aLanguageMayBeNamedByAnyOfItsTags(String given, String code) throws IOException {
        assertThat(config("language = '" + given + "'", Map.of()).defaults.language())
                .isEqualTo(code);
    }

    @Test
    void theHostsOwnFileTakesThePlaceOfTheShippedOne() throws IOException {
        Files.writeString(Files.createDirectory(home.resolve("data")).resolve("twentyone.toml"), "max = 4");
        Defaults defaults = config("max = 5\ntarget = 30", Map.of()).defaults;
        assertThat(List.of(defaults.max(), defaults.target())).containsExactly(4, 21);
    }

    @Test
    void everyKeyIsExplainedAndPassedOnByCompose() throws IOException {
        for (String key : Config.KEYS) {
            assertThat(Path.of("config/twentyone.toml")).content(UTF_8).containsPattern("(?m)^(# )?" + key + " = ");
            assertThat(Path.of("compose.yaml"))
                    .content(UTF_8)
                    .contains("TWENTYONE_" + key.toUpperCase(Locale.ROOT) + ":");
        }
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

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkIsHonouredInTheSettingsAndTheToken(String encoding) throws IOException {
        Path data = Files.createDirectory(home.resolve("data"));
        Files.writeString(
                data.resolve("twentyone.toml"), "\uFEFFdatabase = 'jürgen.db'\r\n", Charset.forName(encoding));
        Files.writeString(data.resolve("token"), "\uFEFFa.b.c\r\n", Charset.forName(encoding));
        assertThat(ConfigFile.read(data.resolve("twentyone.toml"), Config.KEYS)).containsEntry("database", "jürgen.db");
        assertThat(BotToken.find(new Environment(Map.of(), home)).secret()).isEqualTo("a.b.c");
    }

    @Test
    void aLetterThatCannotBeReadIsNeverGuessed() throws IOException {
        Path file = Files.writeString(home.resolve("old.toml"), "database = 'jürgen.db'", StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> ConfigFile.read(file, Config.KEYS)).hasMessageContaining("not UTF-8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"C:\\Users\\me\\bot.db\"", "C:\\bot.db", "\"C:\\new\\bot.db\"", "\"D:\\data\\21.db\""})
    void aWindowsPathIsSentToSingleQuotes(String value) {
        assertThatThrownBy(() -> config("database = " + value, Map.of())).hasMessageContaining("single quotes");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "psql 'postgres://u:secret@host/db'",
                "psql postgresql://u:secret@host/db?sslmode=require",
                "'postgres://u:secret@host/db?sslmode=require",
                "postgres://u:secret@host/db\"",
                "postgres://u:secret@host/db';",
                "DATABASE_URL=postgres://u:secret@host/db"
            })
    void moreThanAUrlIsRefusedAndNeverQuoted(String value) {
        assertThatThrownBy(() -> config("", Map.of("TWENTYONE_DATABASE", value)))
                .hasMessageContaining("the URL alone")
                .hasMessageNotContaining("secret");
    }

    @Test
    void aDotEnvIsNamedUnlessItsTokenHasBeenLoaded() throws IOException {
        Path file = Files.writeString(home.resolve(".env"), "DISCORD_TOKEN=a.b.c");
        assertThat(Config.warnings(new Environment(Map.of(), home)))
                .singleElement()
                .asString()
                .contains(file + " is not read")
                .doesNotContain("a.b.c");
        assertThatThrownBy(() -> BotToken.find(new Environment(Map.of(), home)))
                .hasMessageContaining("no Discord token");
        assertThat(Config.warnings(new Environment(Map.of("DISCORD_TOKEN", "a.b.c"), home)))
                .isEmpty();
    }
}
