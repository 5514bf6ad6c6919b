package twentyone.service;

import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import twentyone.game.Style;
import twentyone.privacy.Privacy;
import twentyone.session.Limits;
import twentyone.session.Phase;
import twentyone.session.Place;
import twentyone.session.Reason;
import twentyone.session.Refusal;
import twentyone.session.Session;
import twentyone.settings.Choices;
import twentyone.settings.Overrides;

class ChallengeLimitsTest extends ServiceTest {
    private Session challenge(Place place, long rival) {
        return invitations.challenge(by(HOST, place), rival, Choices.NONE);
    }

    @Test
    void oneOpenChallengeInEachChannel() {
        challenge(PLACE, GUEST);
        assertRefused(Reason.ALREADY_INVITING, () -> challenge(PLACE, THIRD));
        assertThat(challenge(new Place(100, 201), THIRD).phase()).isEqualTo(Phase.OPEN);
    }

    @Test
    void aDeclineOrALapseProtectsThatMemberForTenMinutesInThatServer() {
        invitations.decline(by(GUEST), challenge(PLACE, GUEST).id());
        Refusal refusal = assertRefused(Reason.RECENTLY_REFUSED, () -> challenge(new Place(100, 201), GUEST));
        assertThat(refusal.retryAt()).isEqualTo(clock.instant().plus(ofMinutes(10)));
        invitations.withdraw(
                by(HOST, new Place(101, 300)),
                challenge(new Place(101, 300), GUEST).id());

        clock.advance(ofMinutes(10));
        challenge(PLACE, GUEST);
        assertThat(after(ofMinutes(10))).extracting(Session::phase).containsExactly(Phase.LAPSED);
        clock.advance(ofMinutes(9));
        assertRefused(Reason.RECENTLY_REFUSED, () -> challenge(PLACE, GUEST));
        assertThat(challenge(PLACE, THIRD).phase()).isEqualTo(Phase.OPEN);
    }

    @Test
    void onlyUnacceptedChallengesUseUpTheFive() {
        for (int i = 0; i < 8; i++) {
            duel(HOST, GUEST, Choices.NONE);
            games.resign(by(HOST));
        }
        Instant first = clock.instant();
        for (int i = 0; i < 5; i++) {
            invitations.withdraw(by(HOST), challenge(PLACE, 10 + i).id());
            clock.advance(ofMinutes(1));
        }
        assertThat(assertRefused(Reason.TOO_MANY_CHALLENGES, () -> challenge(PLACE, GUEST))
                        .retryAt())
                .isEqualTo(first.plus(ofMinutes(10)));
        clock.advance(ofMinutes(5));
        assertThat(challenge(PLACE, GUEST).phase()).isEqualTo(Phase.OPEN);
    }

    @Test
    void aChallengeThatNobodyCouldSeeIsNotOneOfTheFive() {
        for (int i = 0; i < Limits.UNACCEPTED_CHALLENGES; i++) {
            invitations.withdrawHidden(challenge(PLACE, GUEST));
        }
        assertThat(challenge(PLACE, GUEST).phase()).isEqualTo(Phase.OPEN);
    }

    @Test
    void theLimitsOutliveBeingForgotten() {
        Privacy privacy = injector.getInstance(Privacy.class);
        invitations.decline(by(THIRD), challenge(PLACE, THIRD).id());
        privacy.forget(THIRD, changed -> {});
        privacy.forget(HOST, changed -> {});
        assertRefused(Reason.RECENTLY_REFUSED, () -> challenge(PLACE, THIRD));
        for (int i = 0; i < 4; i++) {
            challenge(PLACE, GUEST);
            privacy.forget(HOST, changed -> {});
        }
        assertRefused(Reason.TOO_MANY_CHALLENGES, () -> challenge(PLACE, GUEST));
        clock.advance(ofMinutes(10));
        assertThat(challenge(PLACE, THIRD).phase()).isEqualTo(Phase.OPEN);
    }

    @Test
    void aChannelHoldsAHundredInvitations() {
        LongStream.range(100, 200).forEach(host -> invitations.party(by(host), Choices.NONE));
        assertRefused(Reason.TOO_MANY_INVITATIONS, () -> challenge(PLACE, GUEST));
        games.cancel(by(THIRD), 100);
        assertThat(challenge(PLACE, GUEST).phase()).isEqualTo(Phase.OPEN);
    }

    @Test
    void whenBothTapRematchTheSecondAccepts() {
        Session old = beat(HOST, GUEST, new Choices(Overrides.NONE, true, Style.CLASSIC, false));
        Session asked = invitations.rematch(by(HOST), old.id()).session();
        assertThat(invitations.rematch(by(GUEST), old.id()).session())
                .extracting(Session::id, Session::phase)
                .containsExactly(asked.id(), Phase.PLAYING);
    }
}
