package twentyone.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import twentyone.game.Level;
import twentyone.game.Mistakes;
import twentyone.game.Rules;
import twentyone.game.Style;
import twentyone.records.Leaderboard.Standing;
import twentyone.service.ServiceTest;
import twentyone.session.Place;
import twentyone.session.Point;
import twentyone.session.Score;
import twentyone.session.Session;
import twentyone.settings.Choices;
import twentyone.settings.Defaults;
import twentyone.settings.Overrides;

class RecordsTest extends ServiceTest {
    @Test
    void statsCountEachKindOfGameAndTheStreakOverAll() {
        beat(HOST, GUEST, Choices.NONE);
        beat(HOST, GUEST, Choices.NONE);
        play(solo.start(by(HOST), Choices.NONE, true), 3, 1, 1, 1, 1);
        beat(GUEST, HOST, Choices.NONE);
        beat(HOST, THIRD, Choices.NONE);
        assertThat(records.stats(PLACE, HOST))
                .isEqualTo(new Stats(new Score(3, 1), new Score(1, 0), Score.NONE, 1, 3, Optional.of(Level.PERFECT)));
        assertThat(records.against(PLACE, GUEST, HOST)).isEqualTo(new Score(1, 2));
        assertThat(records.stats(new Place(101, 300), HOST)).isEqualTo(Stats.NONE);
    }

    @Test
    void aHintedWinBeatsNoLevel() {
        Session session = solo.start(by(HOST), Choices.NONE, true);
        games.hint(by(HOST));
        play(session, 3, 1, 1, 1, 1);
        assertThat(records.stats(PLACE, HOST))
                .isEqualTo(new Stats(Score.NONE, new Score(1, 0), Score.NONE, 1, 1, Optional.empty()));
    }

    @Test
    void abortedCancelledAndClosedGamesCountForNothing() {
        duel(HOST, GUEST, Choices.NONE);
        games.resign(by(HOST));
        play(duel(HOST, GUEST, Choices.NONE), 1, 1);
        games.cancel(by(THIRD), GUEST);
        play(solo.start(by(HOST), Choices.NONE, false), 1);
        after(Duration.ofHours(1));
        assertThat(List.of(records.stats(PLACE, HOST), records.stats(PLACE, GUEST)))
                .containsOnly(Stats.NONE);
    }

    @Test
    void inAPartyADropOutLosesUnlessAnAdminCancelledThem() {
        Session party = seat(by(HOST), List.of(1L, 2L, 3L, 4L, 5L), target(5));
        games.resign(by(2));
        play(games.cancel(by(HOST), 3), 2, 2);
        assertThat(party.members().stream()
                        .map(member -> records.stats(PLACE, member).parties()))
                .containsExactly(new Score(1, 0), new Score(0, 1), Score.NONE, new Score(1, 0), new Score(0, 1));
        assertThat(records.leaderboard(Contest.DUELS, Optional.empty(), PLACE, HOST)
                        .top())
                .isEmpty();
    }

    @Test
    void twoPointsADayAgainstOneOpponent() {
        assertThat(Stream.generate(() -> beat(HOST, GUEST, Choices.NONE).point())
                        .limit(3))
                .containsExactly(Point.SCORED, Point.SCORED, Point.DAILY_LIMIT);
        assertThat(beat(GUEST, HOST, Choices.NONE).point()).isEqualTo(Point.SCORED);
        clock.advance(Duration.ofHours(12));
        assertThat(beat(HOST, GUEST, Choices.NONE).point()).isEqualTo(Point.SCORED);
        assertThat(records.leaderboard(
                                Contest.DUELS,
                                Optional.of(YearMonth.from(clock.instant().atOffset(ZoneOffset.UTC))),
                                PLACE,
                                HOST)
                        .own())
                .contains(new Standing(1, HOST, 3));
    }

    @Test
    void aPointNeedsTwoLegalCallsAndTheServersRules() {
        assertThat(games.count(by(play(duel(HOST, GUEST, Choices.NONE), 1).mover()), "9")
                        .point())
                .isEqualTo(Point.NO_CALL);
        assertThat(beat(HOST, GUEST, target(9)).point()).isEqualTo(Point.HOUSE_RULES);
        assertThat(beat(HOST, GUEST, new Choices(Overrides.NONE, true, Style.CLASSIC, false))
                        .point())
                .isEqualTo(Point.SCORED);

        settings.change(PLACE.server(), target(9).overrides(), false);
        assertThat(beat(HOST, THIRD, target(21)).point()).isEqualTo(Point.HOUSE_RULES);
        play(duel(HOST, THIRD, Choices.NONE), 1, 1);
        settings.change(PLACE.server(), Overrides.NONE, true);
        Session begunBeforeTheReset = games.resign(by(THIRD));
        assertThat(begunBeforeTheReset.game().rules().target()).isEqualTo(9);
        assertThat(begunBeforeTheReset.point()).isEqualTo(Point.SCORED);
    }

    @Test
    void tiesShareARankAndEachMonthStartsAfresh() {
        for (long member = 10; member < 21; member++) {
            beat(member, GUEST, Choices.NONE);
            beat(member, THIRD, Choices.NONE);
        }
        beat(20, GUEST, Choices.NONE);
        clock.advance(Duration.ofDays(17));
        beat(HOST, GUEST, Choices.NONE);
        Leaderboard all = records.leaderboard(Contest.DUELS, Optional.empty(), PLACE, HOST);
        assertThat(all.top()).extracting(Standing::rank).containsExactly(1, 2, 2, 2, 2, 2, 2, 2, 2, 2);
        assertThat(List.of(all.moreTied(), all.downTo(1).moreTied())).containsExactly(1, 0);
        assertThat(all.own()).contains(new Standing(12, HOST, 1));
        assertThat(records.leaderboard(
                                Contest.DUELS,
                                Optional.of(YearMonth.from(clock.instant().atOffset(ZoneOffset.UTC))),
                                PLACE,
                                HOST)
                        .top())
                .containsExactly(new Standing(1, HOST, 1));
    }

    @Test
    void theFirstStarterStaysUntilADuelIsWonAndThenTheyTakeTurns() {
        long starter = duel(HOST, GUEST, Choices.NONE).mover();
        for (int i = 0; i < 6; i++) {
            Session aborted = games.resign(by(HOST));
            assertThat(invitations
                            .accept(
                                    by(HOST),
                                    invitations
                                            .rematch(by(GUEST), aborted.id())
                                            .session()
                                            .id())
                            .session()
                            .mover())
                    .isEqualTo(starter);
        }
        games.resign(by(HOST));
        long other = HOST + GUEST - starter;
        assertThat(Stream.generate(
                                () -> beat(HOST, GUEST, Choices.NONE).members().get(0))
                        .limit(4))
                .containsExactly(starter, other, starter, other);
    }

    @Test
    void settingsChangeOneByOneAndAnOptionBeatsThem() {
        settings.change(PLACE.server(), new Overrides(Level.EASY, 30, 4, Mistakes.RETRY, 90, null, null), false);
        settings.change(PLACE.server(), target(31).overrides(), false);
        assertThat(settings.of(PLACE.server()))
                .isEqualTo(new Defaults(Level.EASY, 31, 4, Mistakes.RETRY, 90, "auto", false));
        assertThat(settings.of(101)).isEqualTo(Defaults.BUILT_IN);
        assertThat(solo.start(by(HOST), target(9), false).game().rules())
                .extracting(Rules::target, Rules::max)
                .containsExactly(9, 4);
    }
}
