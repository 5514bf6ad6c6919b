package twentyone.service;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Longs;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import twentyone.game.Exit;
import twentyone.session.Reason;
import twentyone.session.Score;
import twentyone.session.Session;
import twentyone.settings.Choices;

class FairCallsTest extends ServiceTest {
    private Session party(long... members) {
        return seat(by(HOST), Longs.asList(members), Choices.NONE);
    }

    private int partiesLost(long member) {
        return records.stats(PLACE, member).parties().lost();
    }

    @Test
    void aCallThatIsRightInTheirSlowDuelIsRefusedOnlyWhileThatWaitsForThem() {
        Session slow = play(duel(HOST, GUEST, seconds(86_400)), 3, 3);
        long waiter = slow.rivalOf(slow.mover());
        solo.start(by(slow.mover()), Choices.NONE, false);
        solo.start(by(waiter), Choices.NONE, false);

        assertRefused(Reason.OTHER_BOARD, () -> games.count(by(slow.mover()), "7 8"));
        assertThat(games.count(by(waiter), "7 8").lostToComputer()).isTrue();
        assertThat(games.count(by(slow.mover()), "8 9").lostToComputer()).isTrue();
    }

    @Test
    void aCallForTheDisplacedGameIsRefusedUntilTheirFirstInTheDuel() {
        play(solo.start(by(HOST), Choices.NONE, false), 1, 1);
        Session duel = duel(HOST, GUEST, Choices.NONE);
        Session theirTurn = duel.mover() == HOST ? duel : play(duel, 1);
        restart();

        assertRefused(Reason.OTHER_BOARD, () -> games.count(by(HOST), "9 10"));
        play(theirTurn, 1, 1);
        assertThat(games.count(by(HOST), "9 10").game().ending()).get().matches(out -> out.exit() == Exit.SKIPPED);
    }

    @Test
    void aTapCountsThoughSomeoneElseHasJustLeft() {
        Session board = party(1, 2, 3, 4, 5);
        games.resign(by(3));
        assertThat(play(board, 2).game().count()).isEqualTo(2);
        games.resign(by(4));
        assertRefused(Reason.OUTDATED_BOARD, () -> games.tap(by(2), board.id(), 0, 1));
    }

    @Test
    void aPartysLossCountsAtOnceAndBreaksNoLaterStreak() {
        Session party = play(party(1, 2, 3), 1);
        games.resign(by(THIRD));
        assertThat(partiesLost(THIRD)).isOne();
        beat(THIRD, 9, Choices.NONE);

        games.resign(by(party.mover()));
        assertThat(records.stats(PLACE, THIRD))
                .matches(stats -> stats.streak() == 1 && stats.parties().lost() == 1);
        assertThat(List.of(
                        records.stats(PLACE, 1).parties(),
                        records.stats(PLACE, 2).parties()))
                .containsExactly(new Score(1, 0), new Score(0, 1));
    }

    @Test
    void beforeTheFirstCallALossWaitsAndThenOutlastsTheParty() {
        party(1, 2, 3, 4);
        games.resign(by(THIRD));
        games.cancel(by(HOST), 4);
        assertThat(partiesLost(THIRD)).isZero();

        games.count(by(HOST), "1");
        assertThat(partiesLost(THIRD)).isOne();
        deadlines.close(PLACE);
        assertThat(LongStream.rangeClosed(1, 4).mapToObj(this::partiesLost)).containsExactly(0, 0, 1, 0);
    }

    @Test
    void aLossThatAnEarlierReleaseLeftForTheEndIsCountedOnce() {
        Session party = play(party(1, 2, 3, 4), 1);
        database.execute("UPDATE sessions SET events = events || ' out:2:RESIGNED:0' WHERE id = ?", party.id());
        restart();
        games.resign(by(4));
        games.resign(by(2));
        assertThat(LongStream.rangeClosed(1, 4).mapToObj(this::partiesLost)).containsExactly(0, 1, 1, 1);
    }

    @Test
    void aSecondTapOnRematchDoesNothingNew() {
        Session old = beat(HOST, GUEST, Choices.NONE);
        invitations.rematch(by(HOST), old.id());
        invitations.rematch(by(GUEST), old.id());
        assertRefused(Reason.ALREADY_PLAYING, () -> invitations.rematch(by(GUEST), old.id()));
        assertRefused(Reason.ALREADY_PLAYING, () -> invitations.rematch(by(HOST), old.id()));
    }

    @Test
    void aButtonFromLaterThanTheStoredGameIsToldApart() {
        Session challenge = invitations.challenge(by(HOST), GUEST, Choices.NONE);
        assertRefused(Reason.BOARD_AHEAD, () -> games.tap(by(HOST), challenge.id(), 0, 1));
        invitations.accept(by(GUEST), challenge.id());
        assertRefused(Reason.BOARD_AHEAD, () -> games.tap(by(HOST), challenge.id(), 3, 1));
        assertRefused(Reason.BOARD_AHEAD, () -> invitations.rematch(by(HOST), challenge.id()));
    }
}
