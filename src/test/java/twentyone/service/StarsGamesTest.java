package twentyone.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import twentyone.game.Level;
import twentyone.game.Rules;
import twentyone.game.StarSolver;
import twentyone.game.Stars;
import twentyone.game.Style;
import twentyone.game.Verdict;
import twentyone.records.Contest;
import twentyone.session.Phase;
import twentyone.session.Point;
import twentyone.session.Reason;
import twentyone.session.Score;
import twentyone.session.Session;
import twentyone.settings.Choices;
import twentyone.settings.Overrides;

class StarsGamesTest extends ServiceTest {
    private static final Choices SURPRISE = new Choices(Overrides.NONE, true, Style.CLASSIC, false);

    private static int favouredSeat(Session session) {
        StarSolver solver = new StarSolver((Stars) session.game().variant());
        assertThat(session.game().variant().stars()).hasSize(7);
        assertThat(solver.leadOf(0)).isIn(1, -1);
        assertThat(session.game().variant().traps()).hasSizeBetween(1, 3);
        return solver.leadOf(0) == 1 ? 0 : 1;
    }

    private Session playPerfectly(Session start) {
        Session session = start;
        while (!session.game().isOver()) {
            session = play(session, session.game().perfectCall().amount());
        }
        return session;
    }

    @Test
    void eachNewBoardIsTheMembersToWin() {
        Session first = solo.start(by(HOST), stars(true), false);
        Session swapped = games.letComputerStart(by(HOST), first.id());
        restart();
        assertThat(shownBoards.repost(by(HOST)).game()).isEqualTo(swapped.game());
        Session rematch = solo.rematch(by(HOST), playPerfectly(swapped).id());
        Session easier = solo.changeLevel(by(HOST), games.count(by(HOST), "1 3").id(), Level::easier);

        List<Session> all = List.of(first, swapped, rematch, easier);
        assertThat(all).extracting(session -> session.seatOf(HOST)).containsExactly(0, 1, 0, 0);
        assertThat(all).allMatch(session -> favouredSeat(session) == session.seatOf(HOST));
        assertThat(all).extracting(session -> session.game().variant()).doesNotHaveDuplicates();
        assertThat(records.stats(PLACE, HOST).hardest()).contains(Level.PERFECT);
    }

    @Test
    void aCoinChoosesWhoHoldsTheWinInADuelAndThePointFollowsTheScore() {
        settings.change(PLACE.server(), target(30).overrides(), false);
        List<Session> duels = LongStream.range(100, 140)
                .mapToObj(host -> playPerfectly(duel(host, host + 100, stars(true))))
                .toList();
        for (Session duel : duels) {
            long winner = duel.members().get(favouredSeat(duel));
            assertThat(records.leaderboard(Contest.DUELS, Optional.empty(), PLACE, winner)
                            .own())
                    .isPresent();
            assertThat(records.stats(PLACE, duel.rivalOf(winner)).duels()).isEqualTo(new Score(0, 1));
        }
        assertThat(duels.stream().filter(duel -> favouredSeat(duel) == 0).count())
                .isBetween(12L, 28L);
        assertThat(duels)
                .as("won by whoever said 21")
                .anyMatch(duel -> !duel.game().isIn(duel.game().winner()));
    }

    @Test
    void nobodyBacksOutOfADuelWithRandomRules() {
        long host = 100;
        for (Choices drawn : List.of(stars(true), SURPRISE)) {
            Session resigned = shown(games.resign(by(duel(++host, GUEST, drawn).mover())));
            Session miscounted = shown(games.count(by(duel(++host, GUEST, drawn).mover()), "1 3"));
            shown(duel(++host, GUEST, drawn));
            Session timedOut = shown(after(Duration.ofSeconds(60)).get(0));
            Session again = invitations
                    .accept(
                            by(host),
                            invitations
                                    .rematch(by(GUEST), timedOut.id())
                                    .session()
                                    .id())
                    .session();
            assertThat(List.of(resigned, miscounted, timedOut, shown(games.resign(by(again.mover())))))
                    .allMatch(
                            duel -> duel.point() == Point.SCORED && duel.game().wonBy(1));
        }
        duel(HOST, GUEST, stars(true));
        assertThat(games.cancel(by(THIRD), HOST).game().verdict()).isEqualTo(Verdict.ABORTED);
    }

    @Test
    void theDefaultGivesWayToCountingRulesAndLeavesPartiesPlain() {
        settings.change(PLACE.server(), new Overrides(null, 30, 4, null, null, null, true), false);
        restart();
        Rules rules = solo.start(by(HOST), Choices.NONE, false).game().rules();
        assertThat(List.of(rules.target(), rules.max(), rules.variant().stars().size()))
                .containsExactly(21, 3, 7);
        assertThat(List.of(
                        solo.start(by(10), stars(false), false),
                        solo.start(by(11), target(21), false),
                        invitations.challenge(by(12), GUEST, SURPRISE),
                        invitations.party(by(13), Choices.NONE)))
                .noneMatch(session -> session.game().variant() instanceof Stars);
        assertRefused(
                Reason.STARS_WITH_RULES,
                () -> solo.start(by(14), new Choices(stars(true).overrides(), true, Style.CLASSIC, false), false));
    }

    @Test
    void aStarsDuelDoesNotChangeWhoStartsAPlainOne() {
        long starter = beat(HOST, GUEST, Choices.NONE).host();
        for (int round = 0; round < 6; round++) {
            beat(HOST, GUEST, stars(true));
            starter = HOST + GUEST - starter;
            assertThat(beat(HOST, GUEST, Choices.NONE).host()).isEqualTo(starter);
        }
    }

    @Test
    void whenBothTapRematchTheSecondAccepts() {
        Session old = beat(HOST, GUEST, stars(true));
        invitations.rematch(by(HOST), old.id()).session();
        assertThat(invitations.rematch(by(GUEST), old.id()).session().phase()).isEqualTo(Phase.PLAYING);
    }
}
