package twentyone.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Guice;
import com.google.inject.Injector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import twentyone.game.DropOut;
import twentyone.game.Exit;
import twentyone.game.Game;
import twentyone.game.Level;
import twentyone.game.Mistakes;
import twentyone.game.Stars;
import twentyone.game.Style;
import twentyone.puzzle.DailyPosts;
import twentyone.puzzle.GroupResults;
import twentyone.puzzle.PostFailure;
import twentyone.puzzle.Puzzle;
import twentyone.puzzle.PuzzleService;
import twentyone.puzzle.Shares;
import twentyone.puzzle.Solver;
import twentyone.puzzle.Totals;
import twentyone.records.Contest;
import twentyone.records.Leaderboard.Standing;
import twentyone.records.Records;
import twentyone.records.Stats;
import twentyone.service.GameService;
import twentyone.service.ServiceModule;
import twentyone.service.SessionStore;
import twentyone.service.ShownBoards;
import twentyone.session.DiscordTime;
import twentyone.session.Display;
import twentyone.session.Mode;
import twentyone.session.Overtime;
import twentyone.session.Phase;
import twentyone.session.Place;
import twentyone.session.Point;
import twentyone.session.Requests;
import twentyone.session.Score;
import twentyone.session.Session;
import twentyone.settings.Defaults;
import twentyone.settings.Settings;

/** Every release must open what an earlier one stored. Never change a fixture: add one for each new format. */
class FormatTest {
    private static final Place PLACE = new Place(100, 200);

    @TempDir
    Path folder;

    static String copyOfFormatOne(Path folder) throws IOException {
        return Files.copy(Path.of("src/test/resources/format-1.db"), folder.resolve("old.db"))
                .toString();
    }

    /** The fixture's rows, in a database that has had no migration after that format's. */
    private String stored(int format, Engine engine) throws IOException {
        String file = Files.copy(Path.of("src/test/resources/format-" + format + ".db"), folder.resolve("old.db"))
                .toString();
        if (engine == Engine.SQLITE) {
            return file;
        }
        String server = engine.create(folder);
        Schema.of(Location.of(server), format).migrate();
        try (Sql source = Sql.open(Location.of(file));
                Sql target = Sql.open(Location.of(server))) {
            target.transaction(() -> new PostgresCopy(progress -> {}).copyTables(source, target));
        }
        return server;
    }

    @ParameterizedTest
    @MethodSource("twentyone.db.Engine#available")
    void formatOneOpensWhole(Engine engine) throws IOException {
        try (Database database = Database.open(stored(1, engine))) {
            Injector injector = Guice.createInjector(new ServiceModule(database, Defaults.BUILT_IN));
            GameService games = injector.getInstance(GameService.class);
            Records records = injector.getInstance(Records.class);

            List<Session> all = database.list(row -> row.getLong(1), "SELECT id FROM sessions").stream()
                    .flatMap(id -> injector.getInstance(SessionStore.class).find(id).stream())
                    .toList();
            assertThat(all).hasSize(9).noneMatch(session -> session.game().variant() instanceof Stars);
            assertThat(all)
                    .filteredOn(session -> session.game().rules().binding())
                    .singleElement()
                    .matches(duel -> duel.phase() == Phase.OPEN && duel.setup().surprise());
            assertThat(all)
                    .extracting(Session::phase)
                    .contains(Phase.OPEN, Phase.DECLINED, Phase.PLAYING, Phase.FINISHED);
            assertThat(all.stream().flatMap(session -> session.members().stream()))
                    .contains(Session.FORGOTTEN);
            assertThat(records.stats(PLACE, 1))
                    .isEqualTo(new Stats(
                            new Score(2, 0), new Score(1, 0), new Score(0, 0), 3, 3, Optional.of(Level.PERFECT)));
            assertThat(records.against(PLACE, 1, 2)).isEqualTo(new Score(1, 0));
            assertThat(records.leaderboard(Contest.DUELS, Optional.empty(), PLACE, 1)
                            .top())
                    .containsExactly(new Standing(1, 1, 2), new Standing(2, 11, 1));
            assertThat(injector.getInstance(Settings.class).of(PLACE.server()))
                    .extracting(Defaults::target, Defaults::mistakes, Defaults::language)
                    .containsExactly(30, Mistakes.RETRY, "de");
            assertThat(injector.getInstance(ShownBoards.class).owed(PLACE, 10))
                    .singleElement()
                    .matches(owed -> owed.game().ending().orElseThrow().exit() == Exit.TIMED_OUT);

            Game hinted =
                    games.count(Requests.of(1001, new Place(0, 300), 1), "5").game();
            assertThat(List.of(hinted.hinted(), hinted.count() == 8)).containsOnly(true);
            Game party = games.count(Requests.of(1002, PLACE, 7), "3").game();
            assertThat(party)
                    .extracting(Game::direction, Game::turn, Game::seatsIn)
                    .containsExactly(-1, 1, List.of(0, 1, 2));
        }
    }

    @ParameterizedTest
    @MethodSource("twentyone.db.Engine#available")
    void formatTwoOpensWhole(Engine engine) throws IOException {
        try (Database database = Database.open(stored(2, engine))) {
            Injector injector = Guice.createInjector(new ServiceModule(database, Defaults.BUILT_IN));
            GameService games = injector.getInstance(GameService.class);
            Place dm = new Place(0, 300);

            Game stars = games.count(Requests.of(1001, PLACE, 1), "6").game();
            assertThat(stars.variant().stars()).containsExactly(2, 5, 6, 14, 15, 16, 17);
            assertThat(List.of(stars.variant().points(stars, 0), stars.variant().points(stars, 1)))
                    .containsExactly(2, 1);
            assertThat(stars.rules().binding()).isTrue();
            assertThat(injector.getInstance(Settings.class).of(PLACE.server()).stars())
                    .isTrue();
            assertThat(games.find(dm, 11).orElseThrow().pairScore()).isEqualTo(new Score(0, 1));
            assertThat(games.find(dm, 15).orElseThrow())
                    .matches(open -> open.isOpenToAll() && open.setup().withoutBot());
            assertThat(injector.getInstance(Records.class)
                            .leaderboard(Contest.DUELS, Optional.empty(), dm, 2)
                            .top())
                    .containsExactly(new Standing(1, 2, 1));
            injector.getInstance(DiscordTime.class).set(Instant.parse("2030-01-15T12:00:00Z"));
            Puzzle begun = injector.getInstance(PuzzleService.class)
                    .openToday(Requests.of(1002, dm, 1))
                    .puzzle();
            assertThat(begun.tries()).containsExactly(List.of(1));
            assertThat(begun.layout()).isEqualTo(Stars.parse("2 7 8 18 19", ""));
        }
    }

    @ParameterizedTest
    @MethodSource("twentyone.db.Engine#available")
    void formatThreeOpensWhole(Engine engine) throws IOException {
        try (Database database = Database.open(stored(3, engine))) {
            Injector injector = Guice.createInjector(new ServiceModule(database, Defaults.BUILT_IN));
            GameService games = injector.getInstance(GameService.class);
            LocalDate day = LocalDate.of(2030, 1, 15);
            injector.getInstance(DiscordTime.class).set(Instant.parse("2030-01-15T13:00:00Z"));

            assertThat(games.find(PLACE, 1).orElseThrow())
                    .matches(slow -> slow.isSlow() && slow.game().count() == 3);
            assertThat(games.find(PLACE, 5).orElseThrow())
                    .matches(duel -> duel.timing().awaySeats().equals(List.of(duel.seatOf(3))));
            assertThat(games.find(PLACE, 7).orElseThrow().game().ending())
                    .contains(new DropOut(0, Exit.SKIPPED, 2, List.of(1, 3)));
            assertThat(injector.getInstance(PuzzleService.class).openToday(Requests.of(1001, PLACE, 1)))
                    .matches(opened -> opened.puzzle().state() == Puzzle.State.SOLVED && opened.streak() == 1);
            assertThat(injector.getInstance(Shares.class).results(PLACE.server(), day, day))
                    .isEqualTo(new GroupResults(new TreeMap<>(Map.of(2, List.of(1L))), 1));
            assertThat(injector.getInstance(DailyPosts.class)
                            .of(PLACE.server())
                            .orElseThrow()
                            .nextAt())
                    .isEqualTo("2030-01-16T09:00:00Z");
        }
    }

    @ParameterizedTest
    @MethodSource("twentyone.db.Engine#available")
    void formatFourOpensWhole(Engine engine) throws IOException {
        try (Database database = Database.open(stored(4, engine))) {
            Injector injector = Guice.createInjector(new ServiceModule(database, Defaults.BUILT_IN));
            injector.getInstance(DiscordTime.class).set(Instant.parse("2030-01-16T13:00:00Z"));

            Session ladder =
                    injector.getInstance(GameService.class).find(PLACE, 500).orElseThrow();
            assertThat(ladder)
                    .matches(game -> game.setup().isPrivate() && game.game().count() == 5);
            assertThat(ladder.game().variant()).isEqualTo(Stars.parse("3 5 6 10 11 13 18", "7"));
            Puzzle puzzle = injector.getInstance(PuzzleService.class)
                    .openToday(Requests.of(1001, PLACE, 20))
                    .puzzle();
            assertThat(puzzle.layout()).isEqualTo(Stars.parse("5 6 7 8 12 16 17", "10 11 18"));
            assertThat(puzzle.state()).isEqualTo(Puzzle.State.SOLVED);
            assertThat(injector.getInstance(Records.class)
                            .leaderboard(Contest.PUZZLE, Optional.of(YearMonth.of(2030, 1)), PLACE, 20)
                            .top())
                    .contains(new Standing(1, 20, 2));
        }
    }

    @ParameterizedTest
    @MethodSource("twentyone.db.Engine#available")
    void aStoredStreakCarriesOver(Engine engine) throws IOException {
        String location = stored(2, engine);
        LocalDate today = LocalDate.of(2030, 1, 15);
        try (Sql old = Sql.open(Location.of(location))) {
            old.execute(
                    "UPDATE puzzle SET streak = 5, best_streak = 5, solved = 9, solved_day = ?", today.minusDays(1));
        }
        try (Database database = Database.open(location)) {
            Injector injector = Guice.createInjector(new ServiceModule(database, Defaults.BUILT_IN));
            injector.getInstance(DiscordTime.class).set(Instant.parse("2030-01-15T12:00:00Z"));
            PuzzleService puzzles = injector.getInstance(PuzzleService.class);
            AtomicLong requests = new AtomicLong(1000);
            Solver.finish(puzzles, () -> Requests.of(requests.incrementAndGet(), PLACE, 1), today, 0);

            assertThat(puzzles.totals(1)).isEqualTo(new Totals(10, 6, 6));
        }
    }

    @ParameterizedTest
    @MethodSource("twentyone.db.Engine#available")
    void bothOfAMembersPuzzlesKeepTheirLayoutsAndTheirButtons(Engine engine) throws IOException {
        String location = stored(3, engine);
        LocalDate today = LocalDate.of(2030, 1, 16);
        try (Sql old = Sql.open(Location.of(location))) {
            old.execute(
                    "UPDATE puzzles SET day = ?, tries = '', old_board = 0, earlier_day = ?, earlier_tries = '', earlier_old_board = 1",
                    today,
                    today.minusDays(1));
        }
        try (Database database = Database.open(location)) {
            Injector injector = Guice.createInjector(new ServiceModule(database, Defaults.BUILT_IN));
            injector.getInstance(DiscordTime.class).set(Instant.parse("2030-01-16T00:30:00Z"));
            PuzzleService puzzles = injector.getInstance(PuzzleService.class);
            assertThat(puzzles.call(Requests.of(1001, PLACE, 1), today, 100, 1)
                            .puzzle()
                            .layout())
                    .isEqualTo(Stars.parse("7 9 12 13 14 17 18", ""));
            assertThat(puzzles.call(Requests.of(1002, PLACE, 1), today.minusDays(1), 0, 1)
                            .puzzle()
                            .layout())
                    .isEqualTo(Stars.parse("2 7 8 18 19", ""));
            assertThatThrownBy(() -> puzzles.call(Requests.of(1003, PLACE, 9), today, 100, 1))
                    .hasMessage("PUZZLE_OUTDATED");
        }
    }

    /** A process of an earlier release that is still running then fails at its first statement. */
    @ParameterizedTest
    @MethodSource("twentyone.db.Engine#available")
    void noTableOfFormatTwoKeepsItsName(Engine engine) throws IOException {
        String location = stored(2, engine);
        List<String> before;
        try (Sql sql = Sql.open(Location.of(location))) {
            before = sql.tables();
        }
        try (Database database = Database.open(location)) {
            assertThat(before).contains("session").doesNotContainAnyElementsOf(database.withConnection(Sql::tables));
            assertThat(Schema.formatOf(Location.of(location))).isEqualTo(Schema.FORMAT);
            assertThat(database.withConnection(Sql::tables)).hasSameElementsAs(Schema.TABLES);
        }
    }

    /** Renaming one of these would leave old rows unreadable. */
    @Test
    void storedNamesStay() {
        assertThat(Stream.<Enum<?>[]>of(
                                Exit.values(),
                                Level.values(),
                                Mistakes.values(),
                                Style.values(),
                                Mode.values(),
                                Phase.values(),
                                Point.values(),
                                Display.values(),
                                Overtime.values(),
                                PostFailure.values())
                        .flatMap(Arrays::stream)
                        .map(Enum::name))
                .containsSubsequence("""
                        LEFT_WITH_TARGET SAID_TARGET SKIPPED OUT_OF_ORDER REPEATED ALREADY_SAID TOO_MANY PAST_TARGET
                        RESIGNED TIMED_OUT CANCELLED EASY NORMAL HARD PERFECT DISQUALIFY RETRY CLASSIC REVERSE
                        COMPUTER DUEL PARTY OPEN DECLINED WITHDRAWN LAPSED PLAYING FINISHED CLOSED
                        NONE AT_STAKE SCORED HOUSE_RULES NO_CALL DAILY_LIMIT
                        DAILY_TOTAL HOST_AT_LIMIT RIVAL_AT_LIMIT UNSEEN SEEN REMINDED OWED PARKED HIDDEN NONE DAY HOUR CALLED_OFF
                        NONE NO_VIEW NO_SEND NO_SEND_IN_THREADS NOT_IN_THREAD LOCKED REMOVED DISCORD
                        """.split("\\s+"));
    }
}
