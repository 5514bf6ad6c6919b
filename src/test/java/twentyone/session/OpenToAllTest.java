package twentyone.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Open challenges, the records of DMs, and the month before. */
class OpenToAllTest extends ServiceTest {
    private static final Place DM = new Place(0, 501);
    private static final Place OTHER_DM = new Place(0, 502);

    @Test
    void theFirstOtherMemberToAcceptPlaysForAPoint() {
        long id = games.challengeAnyone(by(HOST), Choices.NONE).id();
        assertRefused(Reason.OWN_CHALLENGE, () -> games.accept(by(HOST), id));
        assertRefused(Reason.NOT_INVITED, () -> games.decline(by(GUEST), id));
        restart();
        Session duel = games.accept(by(THIRD), id);
        assertRefused(Reason.INVITATION_CLOSED, () -> games.accept(by(GUEST), id));
        assertThat(duel.members()).containsExactlyInAnyOrder(HOST, THIRD);
        play(duel, 1, 1);
        assertThat(games.resign(by(HOST)).point()).isEqualTo(Point.SCORED);
    }

    @Test
    void aLapseIsNobodysRefusal() {
        games.challengeAnyone(by(HOST), Choices.NONE);
        assertThat(after(Limits.INVITATION)).extracting(Session::phase).containsExactly(Phase.LAPSED);
        assertThat(games.challengeAnyone(by(HOST), Choices.NONE).phase()).isEqualTo(Phase.OPEN);
    }

    @Test
    void openChallengesCountTowardsTheFiveOfTheirOwnDm() {
        for (int sent = 0; sent < Limits.UNACCEPTED_CHALLENGES; sent++) {
            games.withdraw(
                    withoutBot(HOST, DM),
                    games.challengeAnyone(withoutBot(HOST, DM), Choices.NONE).id());
        }
        restart();
        assertRefused(Reason.TOO_MANY_CHALLENGES, () -> games.challenge(withoutBot(HOST, DM), GUEST, Choices.NONE));
        assertThat(games.challengeAnyone(withoutBot(HOST, OTHER_DM), Choices.NONE)
                        .phase())
                .isEqualTo(Phase.OPEN);
    }

    @Test
    void theBotsOwnDmHasNobodyToChallenge() {
        assertRefused(Reason.NEEDS_SERVER, () -> games.challengeAnyone(by(HOST, DM), Choices.NONE));
    }

    @Test
    void nothingOfOneDmShowsInAnother() {
        assertThat(Stream.generate(() -> hostWinsIn(DM).point()).limit(3))
                .containsExactly(Point.SCORED, Point.SCORED, Point.DAILY_LIMIT);
        assertThat(records.against(DM, HOST, GUEST)).isEqualTo(new Stats.Score(3, 0));
        assertThat(records.leaderboard(DM, HOST, false).top()).containsExactly(new Leaderboard.Standing(1, HOST, 2));

        assertThat(records.stats(OTHER_DM, HOST)).isEqualTo(Stats.NONE);
        assertThat(records.leaderboard(OTHER_DM, HOST, true).top()).isEmpty();
        Session first = hostWinsIn(OTHER_DM);
        assertThat(first.point()).isEqualTo(Point.SCORED);
        assertThat(first.pairScore().won() + first.pairScore().lost()).isEqualTo(1);
    }

    @Test
    void lastMonthIsTheOneBeforeThis() {
        beat(HOST, GUEST, Choices.NONE);
        assertThat(records.lastMonth(PLACE, HOST).top()).isEmpty();
        startNextMonth();
        beat(GUEST, HOST, Choices.NONE);
        assertThat(records.lastMonth(PLACE, HOST).leaders()).containsExactly(new Leaderboard.Standing(1, HOST, 1));
        startNextMonth();
        assertThat(records.lastMonth(PLACE, HOST).leaders()).containsExactly(new Leaderboard.Standing(1, GUEST, 1));
    }

    private void startNextMonth() {
        Instant first = YearMonth.from(Rivalry.dayOf(clock.instant()))
                .plusMonths(1)
                .atDay(1)
                .atStartOfDay(ZoneOffset.UTC)
                .toInstant();
        clock.advance(Duration.between(clock.instant(), first));
    }

    private Session hostWinsIn(Place dm) {
        play(
                games.accept(
                        withoutBot(GUEST, dm),
                        games.challenge(withoutBot(HOST, dm), GUEST, Choices.NONE)
                                .id()),
                1,
                1);
        return games.resign(withoutBot(GUEST, dm));
    }
}
