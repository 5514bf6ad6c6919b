package twentyone.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import twentyone.records.Stats;
import twentyone.session.Phase;
import twentyone.session.Place;
import twentyone.session.Reason;
import twentyone.session.Request;
import twentyone.session.Session;
import twentyone.settings.Choices;

class SeatingTest extends ServiceTest {
    @Test
    void aMemberPlaysOneGameInEachChannel() {
        solo.start(by(HOST), Choices.NONE, false);
        assertRefused(Reason.ALREADY_PLAYING, () -> solo.start(by(HOST), Choices.NONE, false));
        assertThat(solo.start(by(HOST, new Place(100, 201)), Choices.NONE, false)
                        .phase())
                .isEqualTo(Phase.PLAYING);
    }

    @Test
    void aChannelHoldsAHundredGames() {
        Session challenge = invitations.challenge(by(HOST), GUEST, Choices.NONE);
        LongStream.range(100, 200).forEach(member -> solo.start(by(member), Choices.NONE, false));
        assertRefused(Reason.CHANNEL_FULL, () -> solo.start(by(HOST), Choices.NONE, false));
        assertRefused(
                Reason.CHANNEL_FULL,
                () -> invitations.accept(by(GUEST), challenge.id()).session());
        games.resign(by(100));
        assertThat(invitations.accept(by(GUEST), challenge.id()).session().phase())
                .isEqualTo(Phase.PLAYING);
    }

    @Test
    void aChallengeReservesNobody() {
        Session challenge = invitations.challenge(by(HOST), GUEST, Choices.NONE);
        duel(THIRD, HOST, Choices.NONE);
        assertRefused(
                Reason.RIVAL_PLAYING,
                () -> invitations.accept(by(GUEST), challenge.id()).session());
        games.resign(by(HOST));
        duel(THIRD, GUEST, Choices.NONE);
        assertRefused(
                Reason.ALREADY_PLAYING,
                () -> invitations.accept(by(GUEST), challenge.id()).session());
    }

    @Test
    void aGameAgainstTheComputerGivesWayOnlyWhenAPartyBegins() {
        Session alone = play(solo.start(by(GUEST), Choices.NONE, false), 1);
        Session lobby = invitations.join(
                by(GUEST), invitations.party(by(HOST), Choices.NONE).id());
        assertThat(shownBoards.repost(by(GUEST)).id()).isEqualTo(alone.id());
        assertThat(invitations.begin(by(HOST), lobby.id()).session().leftOut()).isEmpty();
        restart();
        assertThat(games.find(PLACE, alone.id()).map(Session::phase)).contains(Phase.CLOSED);
        assertThat(records.stats(PLACE, GUEST)).isEqualTo(Stats.NONE);
    }

    @Test
    void eitherPlayerMayStartTheFirstDuel() {
        long hostsStarting = LongStream.range(100, 160)
                .filter(host -> duel(host, host + 100, Choices.NONE).mover() == host)
                .count();
        assertThat(hostsStarting).isBetween(20L, 40L);
    }

    @Test
    void anOutdatedCacheNeitherRefusesNorDisqualifies() {
        GameService old = games;
        solo.start(by(HOST), Choices.NONE, false);
        restart();
        games.count(by(HOST), "1");
        assertThat(old.count(by(HOST), "5").game().count()).isEqualTo(8);
        old.resign(by(HOST));
        assertThat(solo.start(by(HOST), Choices.NONE, false).phase()).isEqualTo(Phase.PLAYING);
    }

    @Test
    void aRequestThatOneProcessRefusedIsNotPlayedByAnother() {
        Session duel = duel(HOST, GUEST, Choices.NONE);
        Request early = by(duel.rivalOf(duel.mover()));
        assertRefused(Reason.NOT_YOUR_TURN, () -> games.count(early, "2"));
        play(duel, 1);
        restart();
        assertRefused(Reason.REPEAT, () -> games.count(early, "2"));
    }
}
