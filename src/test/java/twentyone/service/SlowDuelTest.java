package twentyone.service;

import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;
import static java.time.Duration.ofMillis;
import static java.time.Duration.ofMinutes;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import twentyone.db.Engine;
import twentyone.game.DropOut;
import twentyone.game.Exit;
import twentyone.privacy.Privacy;
import twentyone.session.Mode;
import twentyone.session.Phase;
import twentyone.session.Place;
import twentyone.session.Point;
import twentyone.session.Reason;
import twentyone.session.Session;
import twentyone.settings.Choices;

class SlowDuelTest extends ServiceTest {
    private static final Choices SLOW = seconds(86_400);

    private Session underWay() {
        return shown(play(duel(HOST, GUEST, SLOW), 1, 1));
    }

    private Session only(List<Session> sessions) {
        assertThat(sessions).hasSize(1);
        return sessions.get(0);
    }

    @Test
    void aTurnLastsADayHasOneReminderAndScoresLikeAnyOther() {
        underWay();
        assertThat(after(ofHours(12).minusMillis(1))).isEmpty();
        assertThat(shown(only(after(ofMillis(1)))).phase()).isEqualTo(Phase.PLAYING);
        assertThat(after(ofHours(12).minusMillis(1))).isEmpty();

        Session lost = only(after(ofMillis(1)));
        assertThat(lost.game().ending()).contains(new DropOut(0, Exit.TIMED_OUT, 0));
        assertThat(lost.point()).isEqualTo(Point.SCORED);
        assertThat(invitations.rematch(by(HOST), lost.id()).session().isSlow()).isTrue();
        assertThat(invitations.rematch(by(GUEST), lost.id()).session())
                .matches(again -> again.isSlow() && again.phase() == Phase.PLAYING);
    }

    /** Each outage is its first and last hour, counted from the start of the turn. */
    @ParameterizedTest
    @CsvSource({
        "'', 24, FINISHED",
        "1-23, 48, FINISHED",
        "1-2 30-47, 48, FINISHED",
        "20-30, 54, FINISHED",
        "1-2 40-60, 61, FINISHED",
        "1-2 40-60 61-70, 70, CLOSED"
    })
    void aTurnThatMetAnOutageGetsOneFreshDayAndThenAtMostAnHour(String outages, int turnEnds, Phase end) {
        long id = underWay().id();
        Map<Integer, Integer> backAt = Splitter.on(' ')
                .omitEmptyStrings()
                .splitToStream(outages)
                .map(outage -> Splitter.on('-')
                        .splitToStream(outage)
                        .map(Integer::valueOf)
                        .toList())
                .collect(toMap(hours -> hours.get(0), hours -> hours.get(1)));
        int hour = 0;
        while (store.find(id).orElseThrow().phase() == Phase.PLAYING && hour < 200) {
            clock.advance(ofHours(1));
            hour++;
            if (backAt.containsKey(hour)) {
                clock.advance(ofHours(backAt.get(hour) - hour));
                hour = backAt.get(hour);
                restart();
            }
            // No board is shown for any of these.
            after(Duration.ZERO);
        }
        assertThat(List.of(hour, store.find(id).orElseThrow().phase())).containsExactly(turnEnds, end);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anAbandonedDuelEndsThoughTheBotIsRestartedEveryHour(boolean wasSeen) {
        long id = (wasSeen ? underWay() : play(duel(HOST, GUEST, SLOW), 1, 1)).id();
        int pings = 0;
        for (int hour = 0; hour < 10 * 24 && store.find(id).orElseThrow().phase() == Phase.PLAYING; hour++) {
            clock.advance(ofMinutes(30));
            restart();
            pings += after(ofMinutes(30)).size();
        }
        assertThat(store.find(id).orElseThrow().phase()).isEqualTo(wasSeen ? Phase.FINISHED : Phase.CLOSED);
        assertThat(pings).isEqualTo(wasSeen ? 4 : 15);
    }

    @Test
    void aBoardThatNobodySawCostsNoGameAndIsNotClosedAsIdle() {
        play(duel(HOST, GUEST, SLOW), 1, 1);
        assertThat(Stream.generate(() -> only(after(ofDays(1))).phase()).limit(8))
                .startsWith(Phase.PLAYING)
                .filteredOn(Phase.CLOSED::equals)
                .hasSize(1);
    }

    @Test
    void theInvitationLastsADayAndTheWaitRunsFromItsDecline() {
        Session first = invitations.challenge(by(HOST), GUEST, SLOW);
        invitations.challenge(by(HOST), THIRD, SLOW);
        invitations.party(by(HOST), Choices.NONE);
        assertThat(only(after(ofHours(23))).mode()).isEqualTo(Mode.PARTY);
        invitations.decline(by(GUEST), first.id());
        restart();

        assertThat(assertRefused(Reason.RECENTLY_REFUSED, () -> invitations.challenge(by(HOST), GUEST, Choices.NONE))
                        .retryAt())
                .isEqualTo(clock.instant().plus(ofMinutes(10)));
        assertThat(only(after(ofHours(1))).phase()).isEqualTo(Phase.LAPSED);
        assertRefused(Reason.RECENTLY_REFUSED, () -> invitations.challenge(by(HOST), THIRD, SLOW));
    }

    @Test
    void itTakesNoSeatAndTypedCommandsNeverTouchIt() {
        Session alone = solo.start(by(HOST), Choices.NONE, false);
        Session slow = underWay();
        assertThat(games.count(by(HOST), "1").id()).isEqualTo(alone.id());
        Session quick = duel(HOST, GUEST, Choices.NONE);
        assertThat(games.resign(by(GUEST)).id()).isEqualTo(quick.id());

        assertThat(assertRefused(Reason.SLOW_DUEL, () -> games.count(by(slow.mover()), "9"))
                        .session()
                        .id())
                .isEqualTo(slow.id());
        assertRefused(Reason.SLOW_DUEL, () -> games.resign(by(HOST)));
        assertThat(play(slow, 1).game().count()).isEqualTo(3);
    }

    @Test
    void aPairHasOneAndAMemberFive() {
        Session open = invitations.challengeAnyone(by(THIRD), SLOW);
        duel(HOST, THIRD, SLOW);
        assertRefused(Reason.SLOW_PAIR, () -> invitations.challenge(by(THIRD), HOST, SLOW));
        assertRefused(Reason.SLOW_PAIR, () -> invitations.accept(by(HOST), open.id()));
        Session received = invitations.challenge(by(GUEST), HOST, SLOW);
        assertRefused(Reason.SLOW_PAIR, () -> invitations.challenge(by(HOST), GUEST, SLOW));

        LongStream.range(10, 14).forEach(rival -> invitations.challenge(by(HOST), rival, SLOW));
        assertRefused(Reason.SLOW_MEMBER, () -> invitations.challenge(by(HOST), 14, SLOW));
        assertRefused(Reason.SLOW_MEMBER, () -> invitations.accept(by(HOST), received.id()));
        assertThat(invitations
                        .challenge(by(HOST, new Place(100, 201)), 14, SLOW)
                        .phase())
                .isEqualTo(Phase.OPEN);
    }

    @Test
    void aChannelHoldsAHundredApartFromItsOtherGames() {
        List<Session> all = LongStream.range(100, 200)
                .mapToObj(host -> invitations.challengeAnyone(by(host), SLOW))
                .toList();

        assertRefused(Reason.SLOW_CHANNEL, () -> invitations.challengeAnyone(by(HOST), SLOW));
        assertThat(invitations.accept(by(HOST), all.get(0).id()).session().phase())
                .isEqualTo(Phase.PLAYING);
        assertThat(duel(HOST, GUEST, Choices.NONE).phase()).isEqualTo(Phase.PLAYING);
    }

    @Test
    void theMostUrgentIsTheEarliestInWhichItIsTheMembersTurn() {
        List<Session> duels = new ArrayList<>();
        for (long rival = 10; rival < 13; rival++) {
            Session duel = duel(HOST, rival, SLOW);
            duels.add(shown((duel.mover() == HOST) == (rival == 10) ? play(duel, 1) : duel));
            clock.advance(ofMinutes(1));
        }
        assertThat(shownBoards.repost(by(HOST)).id()).isEqualTo(duels.get(1).id());
    }

    @Test
    void aServerIsNotPurgedWhileOneRuns() {
        Session duel = underWay();
        Privacy privacy = injector.getInstance(Privacy.class);
        privacy.usedWithoutBot(PLACE.server());
        clock.advance(ofDays(40));

        assertThat(privacy.purge(server -> true)).isTrue();
        assertThat(play(duel, 1).phase()).isEqualTo(Phase.PLAYING);
    }

    @Test
    void aChallengeToTheBotIsNeverSlow() {
        assertThat(solo.start(by(HOST), SLOW, false).isSlow()).isFalse();
    }

    @Test
    void aSlowInvitationCanBeFoundByWhoeverGotIt() {
        Session sent = invitations.challenge(by(HOST), GUEST, SLOW);
        assertThat(shownBoards.repost(by(GUEST)).id()).isEqualTo(sent.id());
        assertThat(assertRefused(Reason.SLOW_PAIR, () -> invitations.challenge(by(GUEST), HOST, SLOW))
                        .session()
                        .id())
                .isEqualTo(sent.id());
    }

    @Test
    void thePollReadsOnlyWhatIsDue() {
        List<String> plan = database.transaction(() -> {
            if (engine == Engine.SQLITE) {
                return database.list(row -> row.getString("detail"), "EXPLAIN QUERY PLAN " + SessionStore.DUE, 0);
            }
            database.execute("SET LOCAL enable_seqscan = off");
            return database.list(row -> row.getString(1), "EXPLAIN " + SessionStore.DUE, 0);
        });
        assertThat(plan).anyMatch(step -> step.contains("sessions_due"));
    }
}
