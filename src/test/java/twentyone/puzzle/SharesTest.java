package twentyone.puzzle;

import static java.util.Map.entry;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twentyone.db.DatabaseException;
import twentyone.db.Dump;
import twentyone.privacy.Privacy;
import twentyone.records.Contest;
import twentyone.records.Leaderboard.Standing;
import twentyone.service.ServiceTest;
import twentyone.session.DiscordTime;
import twentyone.session.Place;
import twentyone.session.Reason;
import twentyone.session.Request;
import twentyone.settings.Defaults;

class SharesTest extends ServiceTest {
    private static final LocalDate FIRST = LocalDate.of(2030, 1, 15);
    private static final Place OTHER_CHANNEL = new Place(PLACE.server(), 201);

    private long messages;

    private Shares shares() {
        return injector.getInstance(Shares.class);
    }

    private DailyPosts posts() {
        return injector.getInstance(DailyPosts.class);
    }

    private LocalDate today() {
        return injector.getInstance(DiscordTime.class).today();
    }

    private void finish(long member, int slips) {
        Solver.finish(injector.getInstance(PuzzleService.class), () -> by(member), today(), slips);
    }

    private Shares.Card share(long member, Place place, LocalDate date) {
        Shares.Card card = shares().share(by(member, place), date);
        shares().shown(place, card.share(), ++messages);
        return card;
    }

    private GroupResults finishAndShare(long member, int slips) {
        finish(member, slips);
        return share(member, PLACE, today()).group().orElseThrow();
    }

    private void pass(Duration time) {
        clock.advance(time);
        shares().prune(today());
    }

    @Test
    void aCardHasWhatWasSharedInItsServerAndNothingElse() {
        finish(4, 0);
        finish(5, 0);
        share(5, new Place(0, 300), FIRST);
        finishAndShare(THIRD, 3);
        finishAndShare(GUEST, 1);
        finish(HOST, 1);

        assertThat(share(HOST, OTHER_CHANNEL, FIRST).group().orElseThrow().membersByScore())
                .containsExactly(entry(2, List.of(GUEST, HOST)), entry(Share.FAILED, List.of(THIRD)));
        assertRefused(Reason.PUZZLE_SHARED, () -> share(HOST, PLACE, FIRST));
        assertThat(share(HOST, new Place(0, 300), FIRST).group().orElseThrow().membersByScore())
                .containsExactly(entry(1, List.of(5L)), entry(2, List.of(HOST)));
    }

    @Test
    void anUnfinishedPuzzleCannotBeShared() {
        injector.getInstance(PuzzleService.class).openToday(by(HOST));
        assertRefused(Reason.PUZZLE_OUTDATED, () -> share(HOST, PLACE, FIRST));
    }

    @Test
    void aTapThatTwoProcessesGetScoresOnce() {
        finish(HOST, 0);
        Request tap = by(HOST);
        shares().share(tap, FIRST);
        assertRefused(Reason.REPEAT, () -> shares().share(tap, FIRST));
        assertThat(points(Optional.empty())).containsExactly(new Standing(1, HOST, 3));
    }

    private List<Standing> points(Optional<YearMonth> month) {
        return records.leaderboard(Contest.PUZZLE, month, PLACE, HOST).top();
    }

    @Test
    void aWholeMonthScoresByTheTryAndInTheMonthOfThePuzzle() {
        pass(Duration.ofDays(17));
        YearMonth february = YearMonth.from(today());
        for (int day = 1; day < 28; day++, pass(Duration.ofDays(1))) {
            finishAndShare(HOST, day % 4);
            finishAndShare(GUEST, 1);
            finish(THIRD, 0);
        }
        LocalDate last = today();
        List.of(HOST, GUEST).forEach(member -> finish(member, 0));
        pass(Duration.ofHours(12).plusMinutes(59));
        share(HOST, PLACE, last);
        pass(Duration.ofMinutes(1));
        share(GUEST, PLACE, last);

        assertThat(points(Optional.of(february)))
                .containsExactly(new Standing(1, GUEST, 54), new Standing(2, HOST, 42))
                .isEqualTo(points(Optional.empty()));
        assertThat(points(Optional.of(february.plusMonths(1)))).isEmpty();
        assertThat(records.leaderboard(Contest.DUELS, Optional.empty(), PLACE, HOST)
                        .top())
                .isEmpty();
    }

    @Test
    void friendsScoreInTheirDmAndNobodyInTheBots() {
        finish(HOST, 1);
        Place friends = new Place(0, 301);
        shares().share(withoutBot(HOST, friends), FIRST);
        shares().share(by(HOST, new Place(0, 300)), FIRST);
        assertThat(Stream.of(friends, new Place(0, 300))
                        .map(dm -> records.standing(Contest.PUZZLE, Optional.empty(), dm, HOST)))
                .containsExactly(Optional.of(new Standing(1, HOST, 2)), Optional.empty());
    }

    @Test
    void aClearedMemberIsOffTheResultsAndCannotShareAgain() {
        finishAndShare(HOST, 0);
        shares().clear(PLACE, HOST);
        assertThat(finishAndShare(GUEST, 2).membersByScore()).containsExactly(entry(3, List.of(GUEST)));
        assertRefused(Reason.PUZZLE_SHARED, () -> share(HOST, PLACE, FIRST));
        assertThat(points(Optional.empty())).containsExactly(new Standing(1, GUEST, 1));
    }

    /** Each letter is a day on which a solved puzzle was shared, a failed one, or none. */
    @ParameterizedTest
    @CsvSource({"SFSNS, 3", "SSF, 2", "SSNF, 2", "SSNNF, 0", "SSFNS, 1", "SNSNSNSSSNSNS, 8"})
    void theGroupStreakForgivesOneDay(String days, int streak) {
        int shown = -1;
        for (int day = 0; day < days.length(); day++, pass(Duration.ofDays(1))) {
            if (days.charAt(day) != 'N') {
                finishAndShare(10 + day, days.charAt(day) == 'S' ? 0 : 3);
                shown = finishAndShare(HOST, days.charAt(day) == 'S' ? 2 : 3).streak();
            }
        }
        assertThat(shown).isEqualTo(streak);
    }

    @ParameterizedTest
    @CsvSource({"59, 3", "60, 1"})
    void aShareMendsTheStreakUntilOne(int minutesPastMidnight, int streak) {
        finishAndShare(HOST, 0);
        pass(Duration.ofDays(2));
        finish(GUEST, 0);
        pass(Duration.ofHours(12).plusMinutes(minutesPastMidnight));
        finishAndShare(HOST, 0);

        assertThat(share(GUEST, PLACE, FIRST.plusDays(2)).group().isPresent()).isEqualTo(streak == 3);
        assertThat(shares().results(PLACE.server(), FIRST.plusDays(2), today()))
                .matches(yesterday -> yesterday.streak() == streak
                        && yesterday.membersByScore().isEmpty() == (streak == 1));
        assertRefused(Reason.PUZZLE_SHARED, () -> share(GUEST, PLACE, FIRST.plusDays(2)));
    }

    @Test
    void anOldPuzzleCanStillBeSharedOnce() {
        finish(HOST, 0);
        pass(Duration.ofDays(5));

        assertThat(share(HOST, PLACE, FIRST).group()).isEmpty();
        pass(Duration.ofSeconds(2));
        assertRefused(Reason.PUZZLE_PAST, () -> share(HOST, PLACE, FIRST));
    }

    @Test
    void aShareIsStoredWithItsPointsAndItsStreakOrNotAtAll() {
        finish(HOST, 0);
        List<String> before = Dump.of(database);
        engine.whileWritesFail(
                database,
                "INSERT",
                "standings",
                () -> assertThatThrownBy(() -> shares().share(by(HOST), FIRST)).isInstanceOf(DatabaseException.class));
        assertThat(Dump.of(database)).isEqualTo(before);
        assertThat(shares().share(by(HOST), FIRST).group().orElseThrow().streak())
                .isOne();
    }

    @Test
    void theNewestCardOfAChannelStaysInWhateverOrderTheyAreNoted() {
        List.of(HOST, GUEST, THIRD).forEach(member -> finish(member, 0));
        Shares.Card first = shares().share(by(HOST), FIRST);
        Shares.Card second = shares().share(by(GUEST), FIRST);

        assertThat(shares().shown(PLACE, second.share(), 20)).isEmpty();
        assertThat(shares().shown(
                                OTHER_CHANNEL,
                                shares().share(by(THIRD, OTHER_CHANNEL), FIRST).share(),
                                30))
                .isEmpty();
        assertThat(shares().shown(PLACE, first.share(), 10)).containsExactly(entry(10L, first.share()));
    }

    @Test
    void resultsGoWhenNoPostNeedsThemAndAStreakWhenItIsOver() {
        finishAndShare(HOST, 0);
        List<String> kept = new ArrayList<>();
        for (int day = 0; day < 4; day++) {
            pass(Duration.ofDays(1));
            kept.add(Dump.of(database).stream()
                    .map(row -> row.replaceFirst("\\{.*", ""))
                    .filter(table -> !table.equals("standings"))
                    .collect(joining(" ")));
        }
        assertThat(kept)
                .containsExactly(
                        "group_streaks puzzles shares", "group_streaks puzzles", "group_streaks puzzles", "puzzles");
    }

    @Test
    void forgettingAndAPurgeEraseThem() {
        finishAndShare(HOST, 0);
        finishAndShare(GUEST, 1);
        posts().turnOn(PLACE, Optional.empty());
        Privacy privacy = injector.getInstance(Privacy.class);

        privacy.forget(HOST, session -> {});
        assertThat(shares().results(PLACE.server(), FIRST, FIRST))
                .isEqualTo(new GroupResults(new TreeMap<>(Map.of(2, List.of(GUEST))), 1));
        assertThat(points(Optional.empty())).containsExactly(new Standing(1, GUEST, 2));
        privacy.removedFrom(PLACE.server());
        clock.advance(Duration.ofDays(30));
        privacy.purge(server -> true);
        assertThat(Dump.of(database)).singleElement().asString().startsWith("puzzles");
    }

    /** The hours at which a post would go out, if the bot looks every hour for that many. */
    private List<String> postsIn(int hours) {
        List<String> sent = new ArrayList<>();
        for (int hour = 0; hour < hours; hour++) {
            pass(Duration.ofHours(1));
            for (DailyPosts.Post post : posts().due(clock.instant())) {
                if (posts().claim(post.place(), today())) {
                    assertThat(posts().claim(post.place(), today()))
                            .as("a second claim")
                            .isFalse();
                    sent.add(clock.instant().toString().substring(8, 13));
                }
            }
        }
        return sent;
    }

    @Test
    void thePostComesOnceADayPausesAfterAQuietWeekAndResumes() {
        assertThat(posts().turnOn(PLACE, Optional.of(9)).nextAt()).isEqualTo("2030-01-16T09:00:00Z");
        assertThat(postsIn(24 * 10))
                .containsExactly("15T13", "16T09", "17T09", "18T09", "19T09", "20T09", "21T09", "22T09");

        finish(HOST, 3);
        share(HOST, OTHER_CHANNEL, today());
        assertThat(postsIn(48)).containsExactly("26T09", "27T09");
    }

    @Test
    void noPostGoesOutByTheClockBeforeTheResultsClose() {
        assertThat(posts().turnOn(PLACE, Optional.of(0)).nextAt()).isEqualTo("2030-01-16T01:00:00Z");
        assertThat(postsIn(48)).containsExactly("15T13", "16T01", "17T01");
    }

    @Test
    void turningItOnMakesTodaysDueUnlessThatChannelHasHadIt() {
        List<Boolean> sent = new ArrayList<>();
        for (Place place : List.of(PLACE, PLACE, OTHER_CHANNEL, PLACE)) {
            posts().turnOff(PLACE.server());
            posts().turnOn(place, Optional.of(23));
            sent.add(!postsIn(1).isEmpty());
        }
        assertThat(sent).containsExactly(true, false, true, false);
    }

    @Test
    void onlyTheFirstPostOfAMonthWithClosedResultsNamesItsChampion() {
        pass(Duration.ofDays(16));
        finishAndShare(HOST, 0);
        posts().turnOn(PLACE, Optional.empty());
        List<Boolean> crowned = new ArrayList<>();
        for (int hours : List.of(12, 24 + 9, 24)) {
            pass(Duration.ofHours(hours));
            Bulletin post = Bulletin.of(
                    posts().of(PLACE.server()).orElseThrow(),
                    today(),
                    clock.instant(),
                    Defaults.BUILT_IN,
                    shares(),
                    records);
            posts().notePosted(PLACE, today(), post.hasResults());
            assertThat(post.yesterday().membersByScore()).isEmpty();
            crowned.add(!post.champions().top().isEmpty());
        }
        assertThat(crowned).containsExactly(false, true, false);
    }

    @Test
    void aBotThatWasAwayOnlyPostsTodays() {
        posts().turnOn(PLACE, Optional.empty());
        pass(Duration.ofDays(3).plusHours(5));
        assertThat(postsIn(24)).containsExactly("18T18", "19T12");
    }
}
