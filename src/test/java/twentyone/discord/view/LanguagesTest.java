package twentyone.discord.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import twentyone.discord.command.Translations;
import twentyone.game.DropOut;
import twentyone.game.Exit;
import twentyone.game.Game;
import twentyone.game.Level;
import twentyone.game.Mistakes;
import twentyone.game.Plain;
import twentyone.game.Reading;
import twentyone.game.Rules;
import twentyone.game.Stars;
import twentyone.game.Style;
import twentyone.session.Display;
import twentyone.session.Mode;
import twentyone.session.Overtime;
import twentyone.session.Phase;
import twentyone.session.Place;
import twentyone.session.Point;
import twentyone.session.Reason;
import twentyone.session.Score;
import twentyone.session.Session;
import twentyone.session.Setup;
import twentyone.session.Timing;
import twentyone.text.Text;

/** Draws the largest of every kind of message in each language. */
class LanguagesTest {
    private static final long LONG_ID = Long.MAX_VALUE - 20;

    private static final Tiles TILES = Screen.allTiles();

    static List<String> codes() {
        return Translations.codes();
    }

    @ParameterizedTest
    @MethodSource("codes")
    void theLargestMessagesFit(String code) {
        Text text = Text.of(code);
        for (Mode mode : Mode.values()) {
            Game game = Game.start(
                    new Rules(100, 5, Mistakes.RETRY, mode == Mode.PARTY, Style.REVERSE, true, new Plain(), false),
                    mode == Mode.PARTY ? 10 : 2);
            while (game.count() < 98) {
                game = game.call(1);
            }
            for (Phase phase : EnumSet.complementOf(EnumSet.of(Phase.FINISHED, Phase.DECLINED))) {
                assertFits(session(code, mode, phase, game.withHint(), Point.NONE));
            }
            for (Exit exit : Exit.values()) {
                Game left = game.after(new DropOut(game.turn(), exit, 100, Collections.nCopies(11, 1000)));
                for (Point point : EnumSet.range(Point.SCORED, Point.DAILY_TOTAL)) {
                    assertFits(session(code, mode, left.isOver() ? Phase.FINISHED : Phase.PLAYING, left, point));
                }
            }
            Session running = session(code, mode, Phase.PLAYING, game, Point.NONE)
                    .shownOn(LONG_ID)
                    .shiftedBy(Duration.ofDays(30_000));
            assertThat(GamesView.draw(
                                    Collections.nCopies(1000, running), LONG_ID + (mode == Mode.COMPUTER ? 0 : 1), text)
                            .content())
                    .hasSizeLessThanOrEqualTo(2000);
            if (mode == Mode.DUEL) {
                assertFits(session(code, mode, Phase.DECLINED, game, Point.NONE));
                assertThat(ReviewView.draw(session(code, mode, Phase.FINISHED, game.call(1), Point.SCORED), text)
                                .content())
                        .hasSizeLessThanOrEqualTo(2000);
            }
        }
        Stream.<Enum<?>>concat(
                        EnumSet.complementOf(EnumSet.of(Reason.NO_CALL, Reason.REPEAT, Reason.BOARD_AHEAD)).stream(),
                        Arrays.stream(Reading.NoCall.values()))
                .forEach(reason -> assertThat(text.get(reason, 5, 6)).isNotBlank());
    }

    @ParameterizedTest
    @MethodSource("codes")
    void theLargestMessagesWithTilesFit(String code) {
        Game game = Game.start(Rules.PLAIN.withVariant(new Stars(List.of(2, 3, 5, 6, 14, 18, 19), List.of())), 2);
        while (!game.isOver()) {
            game = game.call(1);
        }
        Session duel = session(code, Mode.DUEL, Phase.FINISHED, game, Point.SCORED);
        assertFits(duel);
        assertThat(ReviewView.draw(duel, Text.of(code)).content()).hasSizeLessThanOrEqualTo(2000);
        Game party = Game.start(new Rules(21, 5, Mistakes.RETRY, true, Style.REVERSE, true, new Plain(), false), 10);
        for (; !party.isOver(); party = party.call(1)) {
            assertFits(session(code, Mode.PARTY, Phase.PLAYING, party, Point.NONE));
        }
        assertFits(session(code, Mode.PARTY, Phase.FINISHED, party, Point.NONE));
    }

    @ParameterizedTest
    @CsvSource({
        "es-419, es-ES",
        "zh-TW, zh-TW",
        "zh-HK, zh-TW",
        "zh-MO, zh-TW",
        "zh-Hant, zh-TW",
        "zh-Hans-HK, zh-CN",
        "zh-SG, zh-CN",
        "zh-CN, zh-CN",
        "id, id",
        "en-GB, en-US",
        "ja, ja",
        "sv, en-US",
        "unknown, en-US"
    })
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

    @Test
    void theLanguageOptionHasRoomForThemAll() {
        assertThat(codes())
                .as("Discord allows an option 25 choices, and auto is one. With more, settings needs autocomplete")
                .hasSizeLessThan(OptionData.MAX_CHOICES);
    }

    private static void assertFits(Session session) {
        assertThat(SessionView.draw(session, Pings.NOBODY, TILES).content())
                .hasSizeBetween(1, 2000)
                .doesNotContain("{");
    }

    private static Session session(String code, Mode mode, Phase phase, Game game, Point point) {
        List<Long> members = mode == Mode.COMPUTER
                ? List.of(LONG_ID, Session.COMPUTER)
                : LongStream.range(LONG_ID, LONG_ID + game.seats()).boxed().toList();
        Timing timing = new Timing(
                Instant.EPOCH, Instant.EPOCH, Instant.EPOCH, Display.SEEN, Overtime.NONE, List.of(), List.of());
        return new Session(
                LONG_ID,
                new Place(LONG_ID, LONG_ID),
                new Setup(mode, game.rules(), true, Level.PERFECT, 600, code, false, false),
                phase,
                members,
                game,
                point,
                timing,
                0,
                Score.NONE);
    }
}
