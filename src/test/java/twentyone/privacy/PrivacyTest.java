package twentyone.privacy;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import twentyone.db.Database;
import twentyone.db.Dump;
import twentyone.db.Watchdog;
import twentyone.puzzle.PuzzleService;
import twentyone.records.Contest;
import twentyone.records.Leaderboard;
import twentyone.records.Stats;
import twentyone.service.ServiceTest;
import twentyone.session.Phase;
import twentyone.session.Place;
import twentyone.session.Reason;
import twentyone.session.Request;
import twentyone.session.Score;
import twentyone.session.Session;
import twentyone.settings.Choices;
import twentyone.standin.Await;

class PrivacyTest extends ServiceTest {
    private static final long LEAVER = 0x1122334455667788L;
    private static final Place DM = new Place(0, 987_654_321);

    private Privacy privacy() {
        return injector.getInstance(Privacy.class);
    }

    @Test
    void forgettingGivesUpEverythingAndLeavesOthersWhole() throws IOException {
        Session old = beat(LEAVER, GUEST, Choices.NONE);
        solo.start(by(LEAVER, DM), Choices.NONE, false);
        play(duel(GUEST, LEAVER, Choices.NONE), 1, 1);
        invitations.challenge(by(THIRD), LEAVER, Choices.NONE);
        invitations.join(by(HOST), invitations.party(by(LEAVER), Choices.NONE).id());
        Place elsewhere = new Place(101, 300);
        seat(by(HOST, elsewhere), List.of(LEAVER, HOST, GUEST), target(5));

        injector.getInstance(PuzzleService.class).openToday(by(LEAVER));
        List<Session> changed = new ArrayList<>();
        privacy().forget(LEAVER, changed::add);
        assertThat(changed)
                .extracting(Session::phase)
                .containsExactlyInAnyOrder(Phase.FINISHED, Phase.CLOSED, Phase.WITHDRAWN, Phase.OPEN, Phase.PLAYING);
        assertThat(games.count(by(HOST, elsewhere), "1 2").game().count()).isEqualTo(2);
        games.count(by(GUEST, elsewhere), "3 4");

        assertThat(Dump.of(database))
                .isNotEmpty()
                .noneMatch(row -> row.contains("" + LEAVER) || row.contains("" + DM.channel()));
        assertThat(records.stats(PLACE, GUEST).duels()).isEqualTo(new Score(1, 1));
        assertThat(records.leaderboard(Contest.DUELS, Optional.empty(), PLACE, GUEST)
                        .top())
                .containsExactly(new Leaderboard.Standing(1, GUEST, 1));
        assertRefused(
                Reason.RIVAL_GONE,
                () -> invitations.rematch(by(GUEST), old.id()).session());
    }

    @Test
    void aForgottenIdLeavesTheFilesOfABusyBot() throws IOException {
        try (Watchdog watchdog = new Watchdog(database)) {
            // These put the id so far into the log that later writes do not reach it.
            database.execute(
                    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 200000) INSERT INTO requests SELECT -i, i FROM n");
            beat(LEAVER, GUEST, Choices.NONE);
            privacy().forget(LEAVER, changed -> {});
            Await.until("the id to go", () -> {
                // With a write before each check, the log never rests.
                settings.change(1, target(clock.instant().hashCode()).overrides(), false);
                clock.advance(Duration.ofSeconds(1));
                return Stream.of("test.db", "test.db-wal").map(folder::resolve).noneMatch(PrivacyTest::holdsLeaver);
            });
            assertThat(watchdog.unusable()).isNotDone();
        }
    }

    private static boolean holdsLeaver(Path file) {
        try {
            return Files.exists(file)
                    && HexFormat.of().formatHex(Files.readAllBytes(file)).contains(Long.toHexString(LEAVER));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void inADmBetweenFriendsTheFriendKeepsWhatIsTheirs() {
        Session duel = invitations
                .accept(
                        inDm(GUEST),
                        invitations.challenge(inDm(LEAVER), GUEST, Choices.NONE).id())
                .session();
        play(duel, 1, 1);
        games.resign(inDm(LEAVER));
        Session theirs = solo.start(inDm(LEAVER), Choices.NONE, false);
        solo.start(inDm(GUEST), Choices.NONE, false);

        privacy().forget(LEAVER, changed -> {});
        assertThat(Dump.of(database)).noneMatch(row -> row.contains("" + LEAVER));
        assertThat(games.find(DM, theirs.id())).isEmpty();
        assertThat(games.finished(inDm(GUEST), duel.id()).members())
                .containsExactlyInAnyOrder(GUEST, Session.FORGOTTEN);
        assertThat(records.stats(DM, GUEST).duels().won()).isEqualTo(1);
        assertThat(records.leaderboard(Contest.DUELS, Optional.empty(), DM, GUEST)
                        .top())
                .hasSize(1);
        assertThat(games.count(inDm(GUEST), "1").game().count()).isEqualTo(4);

        privacy().forget(GUEST, changed -> {});
        assertThat(Dump.of(database)).allMatch(row -> row.startsWith("requests"));
    }

    @Test
    void aServersDataGoesThirtyDaysAfterItRemovesTheBot() {
        solo.start(by(HOST, DM), Choices.NONE, false);
        List<String> others = Dump.of(database).stream()
                .filter(row -> !row.startsWith("requests"))
                .toList();
        beat(HOST, GUEST, Choices.NONE);
        settings.change(PLACE.server(), target(9).overrides(), false);
        privacy().reconcile(server -> true, server -> false);

        purgeAfter(29);
        assertThat(records.stats(PLACE, HOST)).isNotEqualTo(Stats.NONE);
        privacy().reconcile(server -> true, server -> false);
        purgeAfter(1);
        assertThat(Dump.of(database)).isEqualTo(others);
    }

    private void addRivals(int count) {
        database.execute(
                "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?) INSERT INTO rivalries (server_id, member_id, rival_id, starts) SELECT ?, ?, 100 + i, 0 FROM n",
                count,
                PLACE.server(),
                LEAVER);
    }

    @Test
    void aLargePurgeTakesShortSteps() {
        addRivals(3 * Database.BATCH + 1);
        privacy().removedFrom(PLACE.server());
        clock.advance(Duration.ofDays(30));
        List<Integer> rowsLeft = new ArrayList<>();
        while (!privacy().purge(server -> true)) {
            rowsLeft.add(Dump.of(database).size());
            restart();
        }
        assertThat(rowsLeft).containsExactly(2 * Database.BATCH + 2, Database.BATCH + 2, 2, 0);
    }

    @Test
    void forgettingAKeenPlayerTakesShortSteps() {
        for (int game = 0; game < Database.BATCH + 30; game++) {
            Place place = game < 30 ? new Place(100, 1000 + game) : DM;
            solo.start(by(LEAVER, place), Choices.NONE, false);
            if (place.isDm()) {
                games.resign(by(LEAVER, DM));
            }
        }
        List<Session> closed = new ArrayList<>();
        assertThat(Stream.generate(() -> privacy().forget(LEAVER, closed::add)).limit(3))
                .containsExactly(false, false, true);
        assertThat(closed).hasSize(30);
        assertThat(Dump.of(database)).noneMatch(row -> row.contains("" + LEAVER) || row.contains("" + DM.channel()));
    }

    @Test
    void aServerThatIsFoundWithoutTheBotKeepsItsGames() {
        solo.start(by(HOST), Choices.NONE, false);
        privacy().reconcile(server -> true, server -> false);
        assertThat(store.livePlaces(PLACE.server())).containsExactly(PLACE);
    }

    @Test
    void aServerThatTakesTheBotBackKeepsItsData() {
        beat(HOST, GUEST, Choices.NONE);
        privacy().removedFrom(PLACE.server());
        privacy().reconcile(server -> true, server -> true);
        purgeAfter(31);
        assertThat(records.stats(PLACE, HOST).duels().won()).isEqualTo(1);
    }

    private void purgeAfter(int days) {
        clock.advance(Duration.ofDays(days));
        store.pruneRequests(clock.instant());
        IntStream.range(0, 3).forEach(round -> privacy().purge(server -> true));
    }

    private Request inDm(long member) {
        return withoutBot(member, DM);
    }
}
