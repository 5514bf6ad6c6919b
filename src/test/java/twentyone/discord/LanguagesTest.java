package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import twentyone.game.DropOut;
import twentyone.game.Exit;
import twentyone.game.Game;
import twentyone.game.Level;
import twentyone.game.Mistakes;
import twentyone.game.Reading;
import twentyone.game.Rules;
import twentyone.game.Style;
import twentyone.session.Mode;
import twentyone.session.Phase;
import twentyone.session.Place;
import twentyone.session.Point;
import twentyone.session.Reason;
import twentyone.session.Session;
import twentyone.session.Setup;
import twentyone.session.Timing;
import twentyone.text.Text;

/** Checks every shipped file against the English one, and draws every kind of message in it. */
class LanguagesTest {
    private static final Path FOLDER = Path.of("src/main/resources/twentyone/text");
    /** Placeholders, words that players type, and marks of bold type. */
    private static final Pattern FIXED = Pattern.compile("\\{\\d}|`[^`]+`|\\*\\*");

    private static final long LONG_ID = Long.MAX_VALUE - 20;

    static List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.sorted().toList();
        }
    }

    static List<String> codes() {
        return Languages.codes();
    }

    private static Properties load(Path file) throws IOException {
        Properties messages = new Properties();
        messages.load(new StringReader(Files.readString(file)));
        return messages;
    }

    private static List<String> fixedParts(String message) {
        return FIXED.matcher(message).results().map(MatchResult::group).toList();
    }

    @ParameterizedTest
    @MethodSource("files")
    void hasTheSameKeysAndPlaceholdersAndKeepsToDiscordsLimits(Path file) throws IOException {
        Properties english = load(FOLDER.resolve("messages.properties"));
        Properties messages = load(file);
        assertThat(messages.stringPropertyNames()).containsExactlyInAnyOrderElementsOf(english.stringPropertyNames());
        assertThat(Languages.codes()).contains(messages.getProperty("language.code"));
        Text text = Text.of(messages.getProperty("language.code"));
        for (String key : english.stringPropertyNames()) {
            assertThat(fixedParts(messages.getProperty(key)))
                    .as(key)
                    .containsExactlyInAnyOrderElementsOf(fixedParts(english.getProperty(key)));
            int limit = key.matches("(action|button)\\..*")
                    ? 80
                    : key.matches("(command|option|language)\\..*") ? 100 : 2000;
            assertThat(text.get(key, "a", "b", "c", "d"))
                    .as(key)
                    .hasSizeBetween(1, limit)
                    .doesNotContain("{", "}");
            for (Action action : List.of(Action.REMATCH, Action.START, Action.JOIN, Action.REVIEW, Action.CANCEL)) {
                if (english.getProperty(key).contains("**" + Text.ENGLISH.get(action) + "**")) {
                    assertThat(messages.getProperty(key))
                            .as("the button named in " + key)
                            .contains("**" + text.get(action) + "**");
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("codes")
    void theLargestMessagesFit(String code) {
        Text text = Text.of(code);
        for (Mode mode : Mode.values()) {
            Game game = Game.start(
                    new Rules(100, 5, Mistakes.RETRY, mode == Mode.PARTY, Style.REVERSE, true),
                    mode == Mode.PARTY ? 10 : 2);
            while (game.count() < 98) {
                game = game.call(1);
            }
            for (Phase phase : EnumSet.complementOf(EnumSet.of(Phase.FINISHED, Phase.DECLINED))) {
                assertFits(session(code, mode, phase, game.withHint(), Point.NONE));
            }
            for (Exit exit : Exit.values()) {
                Game left = game.after(new DropOut(game.turn(), exit, 100));
                for (Point point : EnumSet.complementOf(EnumSet.of(Point.NONE))) {
                    assertFits(session(code, mode, left.isOver() ? Phase.FINISHED : Phase.PLAYING, left, point));
                }
            }
            if (mode == Mode.DUEL) {
                assertFits(session(code, mode, Phase.DECLINED, game, Point.NONE));
                assertThat(ReviewView.draw(session(code, mode, Phase.FINISHED, game.call(1), Point.SCORED), text))
                        .hasSizeLessThanOrEqualTo(2000);
            }
        }
        Stream.<Enum<?>>concat(
                        EnumSet.complementOf(EnumSet.of(Reason.NO_CALL, Reason.REPEAT)).stream(),
                        Arrays.stream(Reading.NoCall.values()))
                .forEach(reason -> assertThat(text.get(reason, 5)).isNotBlank());
    }

    @ParameterizedTest
    @CsvSource({"es-419, es-ES", "zh-TW, zh-CN", "en-GB, en-US", "ja, ja", "pl, en-US", "unknown, en-US"})
    void fallsBackToTheLanguageAndThenToEnglishWhateverTheHostSpeaks(String asked, String given) {
        Locale host = Locale.getDefault();
        Locale.setDefault(Locale.GERMANY);
        try {
            // The private-use part makes it a tag that has not been cached.
            assertThat(Text.of(asked + "-x-fresh").code()).isEqualTo(given);
        } finally {
            Locale.setDefault(host);
        }
    }

    private static void assertFits(Session session) {
        assertThat(SessionView.draw(session).build(List.of()).getString("content"))
                .hasSizeBetween(1, 2000)
                .doesNotContain("{");
    }

    private static Session session(String code, Mode mode, Phase phase, Game game, Point point) {
        List<Long> members = mode == Mode.COMPUTER
                ? List.of(LONG_ID, Session.COMPUTER)
                : LongStream.range(LONG_ID, LONG_ID + game.seats()).boxed().toList();
        Timing timing = new Timing(Instant.EPOCH, Instant.EPOCH, Instant.EPOCH, Timing.Display.SEEN);
        return new Session(
                LONG_ID,
                new Place(1, 2),
                new Setup(mode, game.rules(), true, Level.PERFECT, 600, code),
                phase,
                members,
                game,
                point,
                timing,
                0);
    }
}
