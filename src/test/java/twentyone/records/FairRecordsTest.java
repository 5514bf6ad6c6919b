package twentyone.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twentyone.game.Style;
import twentyone.game.Verdict;
import twentyone.privacy.Privacy;
import twentyone.service.ServiceTest;
import twentyone.session.Point;
import twentyone.session.Reason;
import twentyone.session.Score;
import twentyone.session.Session;
import twentyone.settings.Choices;
import twentyone.settings.Overrides;

class FairRecordsTest extends ServiceTest {
    @ParameterizedTest
    @ValueSource(ints = {21, 22})
    void aWrongFirstCallDoesNotChangeWhoStartsNext(int target) {
        long starter = duel(HOST, GUEST, target(target)).mover();
        assertThat(games.count(by(starter), "9").game().verdict()).isEqualTo(Verdict.DECIDED);
        assertThat(duel(HOST, GUEST, Choices.NONE).mover()).isEqualTo(starter);
    }

    @Test
    void duelsWithOtherRulesTakeTurnsSeparately() {
        long starter = beat(HOST, GUEST, Choices.NONE).host();
        long otherStarter = HOST + GUEST - starter;
        for (Choices other : List.of(target(6), new Choices(Overrides.NONE, true, Style.CLASSIC, false), target(30))) {
            otherStarter = HOST + GUEST - otherStarter;
            assertThat(beat(HOST, GUEST, other).host()).isEqualTo(otherStarter);
            starter = HOST + GUEST - starter;
            assertThat(beat(HOST, GUEST, Choices.NONE).host()).isEqualTo(starter);
        }
    }

    @Test
    void tenPointsADayThoughTheRivalIsForgotten() {
        for (int i = 0; i < 10; i++) {
            assertThat(beat(HOST, GUEST, Choices.NONE).point()).isEqualTo(Point.SCORED);
            injector.getInstance(Privacy.class).forget(GUEST, session -> {});
        }
        assertThat(beat(HOST, GUEST, Choices.NONE).point()).isEqualTo(Point.DAILY_TOTAL);
        clock.advance(Duration.ofDays(1));
        beat(HOST, THIRD, Choices.NONE);
        assertThat(beat(HOST, GUEST, Choices.NONE).point()).isEqualTo(Point.SCORED);
    }

    @Test
    void anInvitationKnowsWhoCannotScore() {
        assertThat(forecast(HOST, GUEST, target(9))).isEqualTo(Point.HOUSE_RULES);
        assertThat(forecast(HOST, GUEST, Choices.NONE)).isEqualTo(Point.AT_STAKE);
        IntStream.range(0, 2).forEach(i -> beat(HOST, GUEST, Choices.NONE));
        assertThat(forecast(HOST, GUEST, Choices.NONE)).isEqualTo(Point.HOST_AT_LIMIT);
        assertThat(forecast(GUEST, HOST, Choices.NONE)).isEqualTo(Point.RIVAL_AT_LIMIT);
        IntStream.range(0, 2).forEach(i -> beat(GUEST, HOST, Choices.NONE));
        assertThat(forecast(HOST, GUEST, Choices.NONE)).isEqualTo(Point.DAILY_LIMIT);
    }

    @Test
    void aFinishedDuelKeepsItsPairsScore() {
        beat(GUEST, HOST, Choices.NONE);
        beat(HOST, GUEST, Choices.NONE);
        Session last = games.finished(by(THIRD), beat(HOST, GUEST, Choices.NONE).id());
        assertThat(last.pairScore()).isEqualTo(last.seatOf(HOST) == 0 ? new Score(2, 1) : new Score(1, 2));
    }

    @Test
    void anAdminGivesNobodyAParty() {
        play(seat(by(HOST), List.of(HOST, GUEST), Choices.NONE), 1, 1);
        games.cancel(by(THIRD), GUEST);
        assertThat(records.stats(PLACE, HOST)).isEqualTo(Stats.NONE);
    }

    @Test
    void aShortGameBeatsNoLevel() {
        assertThat(play(solo.start(by(HOST), target(20), false), 3, 1, 1, 1, 1)
                        .game()
                        .wonBy(0))
                .isTrue();
        assertThat(records.stats(PLACE, HOST).hardest()).isEmpty();
    }

    @Test
    void aChallengeIsNoLobby() {
        long id = invitations.challenge(by(HOST), GUEST, Choices.NONE).id();
        assertRefused(Reason.NOT_YOUR_GAME, () -> invitations.join(by(THIRD), id));
        assertRefused(Reason.NOT_YOUR_GAME, () -> invitations.leave(by(GUEST), id));
        assertRefused(
                Reason.NOT_YOUR_GAME, () -> invitations.begin(by(HOST), id).session());
    }

    private Point forecast(long host, long rival, Choices choices) {
        Session challenge = invitations.challenge(by(host), rival, choices);
        invitations.withdraw(by(host), challenge.id());
        return challenge.point();
    }
}
