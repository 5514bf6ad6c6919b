package twentyone.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import twentyone.records.Contest;
import twentyone.records.Leaderboard;
import twentyone.records.Stats;
import twentyone.session.Limits;
import twentyone.session.Phase;
import twentyone.session.Place;
import twentyone.session.Point;
import twentyone.session.Reason;
import twentyone.session.Score;
import twentyone.session.Session;
import twentyone.settings.Choices;

/** Open challenges, the records of DMs, and the month before. */
class OpenToAllTest extends ServiceTest {
    private static final Place DM = new Place(0, 501);
    private static final Place OTHER_DM = new Place(0, 502);

    @Test
    void theFirstOtherMemberToAcceptPlaysForAPoint() {
        long id = invitations.challengeAnyone(by(HOST), Choices.NONE).id();
        assertRefused(
                Reason.OWN_CHALLENGE, () -> invitations.accept(by(HOST), id).session());
        assertRefused(Reason.NOT_INVITED, () -> invitations.decline(by(GUEST), id));
        restart();
        Session duel = invitations.accept(by(THIRD), id).session();
        assertRefused(
                Reason.CHALLENGE_TAKEN, () -> invitations.accept(by(GUEST), id).session());
        assertThat(duel.members()).containsExactlyInAnyOrder(HOST, THIRD);
        play(duel, 1, 1);
        assertThat(games.resign(by(HOST)).point()).isEqualTo(Point.SCORED);
    }

    @Test
    void anOpenChallengeThatExpiredCanBeSentAgainAtOnce() {
        invitations.challengeAnyone(by(HOST), Choices.NONE);
        assertThat(after(Limits.INVITATION)).extracting(Session::phase).containsExactly(Phase.LAPSED);
        assertThat(invitations.challengeAnyone(by(HOST), Choices.NONE).phase()).isEqualTo(Phase.OPEN);
    }

    @Test
    void openChallengesCountTowardsTheFiveOfTheirOwnDm() {
        for (int sent = 0; sent < Limits.UNACCEPTED_CHALLENGES; sent++) {
            invitations.withdraw(
                    withoutBot(HOST, DM),
                    invitations
                            .challengeAnyone(withoutBot(HOST, DM), Choices.NONE)
                            .id());
        }
        restart();
        assertRefused(
                Reason.TOO_MANY_CHALLENGES, () -> invitations.challenge(withoutBot(HOST, DM), GUEST, Choices.NONE));
        assertThat(invitations
                        .challengeAnyone(withoutBot(HOST, OTHER_DM), Choices.NONE)
                        .phase())
                .isEqualTo(Phase.OPEN);
    }

    @Test
    void theBotsOwnDmHasNobodyToChallenge() {
        assertRefused(Reason.NEEDS_SERVER, () -> invitations.challengeAnyone(by(HOST, DM), Choices.NONE));
    }

    @Test
    void nothingOfOneDmShowsInAnother() {
        assertThat(Stream.generate(() -> hostWinsIn(DM).point()).limit(3))
                .containsExactly(Point.SCORED, Point.SCORED, Point.DAILY_LIMIT);
        assertThat(records.against(DM, HOST, GUEST)).isEqualTo(new Score(3, 0));
        assertThat(records.leaderboard(
                                Contest.DUELS,
                                Optional.of(YearMonth.from(clock.instant().atOffset(ZoneOffset.UTC))),
                                DM,
                                HOST)
                        .top())
                .containsExactly(new Leaderboard.Standing(1, HOST, 2));

        assertThat(records.stats(OTHER_DM, HOST)).isEqualTo(Stats.NONE);
        assertThat(records.leaderboard(Contest.DUELS, Optional.empty(), OTHER_DM, HOST)
                        .top())
                .isEmpty();
        Session first = hostWinsIn(OTHER_DM);
        assertThat(first.point()).isEqualTo(Point.SCORED);
        assertThat(first.pairScore().won() + first.pairScore().lost()).isEqualTo(1);
    }

    @Test
    void eachMonthKeepsItsOwnChampion() {
        beat(HOST, GUEST, Choices.NONE);
        startNextMonth();
        beat(GUEST, HOST, Choices.NONE);
        assertThat(IntStream.of(1, 2)
                        .mapToObj(month -> records.leaderboard(
                                        Contest.DUELS, Optional.of(YearMonth.of(2030, month)), PLACE, HOST)
                                .downTo(1)
                                .top()))
                .containsExactly(
                        List.of(new Leaderboard.Standing(1, HOST, 1)), List.of(new Leaderboard.Standing(1, GUEST, 1)));
    }

    private void startNextMonth() {
        Instant first = YearMonth.from(LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC))
                .plusMonths(1)
                .atDay(1)
                .atStartOfDay(ZoneOffset.UTC)
                .toInstant();
        clock.advance(Duration.between(clock.instant(), first));
    }

    private Session hostWinsIn(Place dm) {
        play(
                invitations
                        .accept(
                                withoutBot(GUEST, dm),
                                invitations
                                        .challenge(withoutBot(HOST, dm), GUEST, Choices.NONE)
                                        .id())
                        .session(),
                1,
                1);
        return games.resign(withoutBot(GUEST, dm));
    }
}
