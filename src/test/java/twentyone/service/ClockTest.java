package twentyone.service;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twentyone.game.DropOut;
import twentyone.game.Exit;
import twentyone.game.Verdict;
import twentyone.records.Stats;
import twentyone.session.Phase;
import twentyone.session.Reason;
import twentyone.session.Request;
import twentyone.session.Schedule;
import twentyone.session.Session;
import twentyone.settings.Choices;

class ClockTest extends ServiceTest {
    private Session underWay() {
        return play(duel(HOST, GUEST, Choices.NONE), 1, 1);
    }

    private static Session only(List<Session> sessions) {
        assertThat(sessions).hasSize(1);
        return sessions.get(0);
    }

    @Test
    void aTurnIsRemindedOnceAndThenLostOnce() {
        shown(underWay());
        assertThat(after(ofMillis(29_999))).isEmpty();
        assertThat(shown(only(after(ofMillis(1)))).phase()).isEqualTo(Phase.PLAYING);
        assertThat(after(ofMillis(29_999))).isEmpty();
        Session lost = only(after(ofMillis(1)));
        assertThat(lost.game().ending()).contains(new DropOut(0, Exit.TIMED_OUT, 0));
        assertThat(lost.game().wonBy(1)).isTrue();
        assertThat(after(Duration.ofDays(8))).isEmpty();
        assertThat(store.livePlaces(PLACE.server())).isEmpty();
    }

    @Test
    void onlyTheMoversLeavingStartsANewClock() {
        Session party = shown(seat(by(HOST), List.of(1L, 2L, 3L, 4L, 5L), Choices.NONE));
        clock.advance(ofSeconds(10));
        assertThat(Stream.of(games.resign(by(2)), games.cancel(by(HOST), 3)).map(Schedule::deadline))
                .containsOnly(Schedule.deadline(party));
        assertThat(Schedule.deadline(games.resign(by(1))))
                .isEqualTo(clock.instant().plusSeconds(60));
    }

    @ParameterizedTest
    @CsvSource({"20, 20", "30, 20", "60, 30", "100, 50", "600, 60"})
    void aTapPingsAfterHalfTheClockWithinLimits(int clock, int limit) {
        Session duel = duel(HOST, GUEST, seconds(clock));
        assertThat(Stream.of(ofSeconds(limit), ofSeconds(limit).plusMillis(1))
                        .map(waited -> Schedule.needsPing(duel, waited)))
                .containsExactly(false, true);
    }

    @ParameterizedTest
    @CsvSource({"60, 60, 60", "61, 60, 180", "61, 300, 300"})
    void aSenderWhoWaitedOverAMinuteGetsALongerFirstTurnInEitherSeat(int waited, int usual, int first) {
        Set<Integer> seats = new HashSet<>();
        while (seats.size() < 2) {
            Session challenge = invitations.challenge(by(HOST), GUEST, seconds(usual));
            clock.advance(ofSeconds(waited));
            Session duel = invitations.accept(by(GUEST), challenge.id()).session();
            seats.add(duel.seatOf(HOST));
            restart();
            for (int turn = 0; turn < 4; turn++, duel = play(duel, 1)) {
                assertThat(Schedule.deadline(duel))
                        .isEqualTo(clock.instant().plusSeconds(turn == duel.seatOf(HOST) ? first : usual));
            }
            games.resign(by(HOST));
        }
    }

    @Test
    void runningOutBeforeEveryoneHasCalledAborts() {
        shown(play(duel(HOST, GUEST, Choices.NONE), 1));
        assertThat(only(after(ofSeconds(60))).game().verdict()).isEqualTo(Verdict.ABORTED);
    }

    @Test
    void aTurnThatMetDowntimeGetsAFreshClockWhichThenRuns() {
        shown(underWay());
        clock.advance(ofMinutes(5));
        restart();
        Session renewed = shown(only(after(ofSeconds(1))));
        assertThat(Schedule.deadline(renewed)).isEqualTo(clock.instant().plusSeconds(60));
        assertThat(only(after(ofSeconds(60))).phase()).isEqualTo(Phase.FINISHED);
    }

    @Test
    void nobodyLosesOnABoardThatCameLateOrNever() {
        Session session = underWay();
        clock.advance(ofSeconds(59));
        shown(session);
        assertThat(only(after(ofSeconds(1))).phase()).isEqualTo(Phase.PLAYING);
        assertThat(only(after(ofSeconds(60))).phase()).isEqualTo(Phase.PLAYING);
        assertThat(only(after(ofHours(1))).phase()).isEqualTo(Phase.CLOSED);
    }

    @Test
    void aResultIsAnnouncedAgainUnlessTheBotMayNotPost() {
        shown(underWay());
        Session lost = only(after(ofSeconds(60)));
        restart();
        assertThat(only(after(ofSeconds(10))).game()).isEqualTo(lost.game());
        assertThat(after(ofSeconds(19))).isEmpty();
        shownBoards.park(only(after(ofSeconds(1))));
        assertThat(after(ofHours(24))).isEmpty();
        assertThat(shownBoards.owed(PLACE, HOST)).hasSize(1);
    }

    @Test
    void aFreshClockWaitsUntilItsBoardCanBePostedButAForfeitDoesNot() {
        shown(underWay());
        clock.advance(ofSeconds(60));
        Due due = deadlines.due().get(0);
        assertThat(deadlines.settle(due, backSince(clock.instant()), false)).isEmpty();
        assertThat(deadlines.settle(due, backSince(Instant.EPOCH), false).map(Session::phase))
                .contains(Phase.FINISHED);
    }

    @Test
    void aResultIsOwedUntilItIsShown() {
        shown(underWay());
        Session lost = only(after(ofSeconds(60)));
        restart();
        assertThat(shownBoards.owed(PLACE, THIRD)).isEmpty();
        assertThat(shownBoards.owed(PLACE, GUEST)).containsExactly(lost);
        shown(lost);
        assertThat(shownBoards.owed(PLACE, GUEST)).isEmpty();
    }

    @Test
    void aMoveAndItsDeadlineCannotBothWin() {
        Session session = shown(underWay());
        clock.advance(ofSeconds(60));
        Due due = deadlines.due().get(0);
        Session moved = shown(play(session, 1));
        assertThat(deadlines.settle(due, backSince(Instant.EPOCH), true)).isEmpty();
        only(after(ofSeconds(60)));
        assertRefused(Reason.GAME_OVER, () -> play(moved, 1));
    }

    @Test
    void aGameAgainstTheComputerClosesAfterAnHourWithoutAMove() {
        Session session = solo.start(by(HOST), Choices.NONE, false);
        assertThat(after(ofMinutes(59))).isEmpty();
        play(session, 1);
        assertThat(after(ofMinutes(59))).isEmpty();
        assertThat(only(after(ofMinutes(1))).phase()).isEqualTo(Phase.CLOSED);
    }

    @Test
    void aRequestIsRememberedForFiveMinutes() {
        Request start = by(HOST);
        solo.start(start, Choices.NONE, false);
        store.pruneRequests(clock.instant());
        assertRefused(Reason.REPEAT, () -> solo.start(start, Choices.NONE, false));
        clock.advance(ofMinutes(6));
        store.pruneRequests(clock.instant());
        assertRefused(Reason.ALREADY_PLAYING, () -> solo.start(start, Choices.NONE, false));
    }

    @ParameterizedTest
    @CsvSource({"660, PLAYING", "661, CLOSED"})
    void aQuickGameClosesIfTheBotComesBackOverTenMinutesLate(int secondsAway, Phase phase) {
        shown(underWay());
        clock.advance(ofSeconds(secondsAway));
        restart();
        assertThat(only(after(ofSeconds(1))).phase()).isEqualTo(phase);
        assertThat(records.stats(PLACE, HOST)).isEqualTo(Stats.NONE);
    }

    @Test
    void freshClocksDoNotMoveThoseTenMinutes() {
        shown(underWay());
        List<Phase> phases = new ArrayList<>();
        for (int outage = 0; outage < 3; outage++) {
            clock.advance(ofMinutes(4));
            restart();
            phases.add(shown(only(after(ofSeconds(1)))).phase());
        }
        assertThat(phases).containsExactly(Phase.PLAYING, Phase.PLAYING, Phase.CLOSED);
    }

    @Test
    void whoeverWaitedOverAMinuteInALobbyGetsALongerFirstTurn() {
        long lobby = invitations.party(by(HOST), Choices.NONE).id();
        invitations.join(by(4), lobby);
        invitations.join(by(GUEST), lobby);
        clock.advance(ofSeconds(30));
        invitations.join(by(THIRD), lobby);
        invitations.leave(by(4), lobby);
        clock.advance(ofSeconds(31));
        restart();

        Session party = invitations.begin(by(HOST), lobby).session();
        for (int turn = 0; turn < 6; turn++, party = play(party, 1)) {
            assertThat(Schedule.deadline(party))
                    .isEqualTo(clock.instant().plusSeconds(turn < 3 && party.mover() != THIRD ? 180 : 60));
        }
    }

    @Test
    void aResultWhoseReplyWasNeverSentIsAnnouncedAfterARestart() {
        Session result = play(solo.start(by(HOST), target(5), false), 1);
        restart();
        assertThat(shown(only(after(ofSeconds(10)))).game()).isEqualTo(result.game());
        assertThat(after(ofHours(1))).isEmpty();
    }
}
