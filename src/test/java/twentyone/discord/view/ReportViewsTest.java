package twentyone.discord.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import twentyone.game.DropOut;
import twentyone.game.Exit;
import twentyone.game.Game;
import twentyone.game.Level;
import twentyone.game.Rules;
import twentyone.game.Stars;
import twentyone.puzzle.Totals;
import twentyone.records.Contest;
import twentyone.records.Leaderboard;
import twentyone.records.Stats;
import twentyone.session.Mode;
import twentyone.session.Reason;
import twentyone.session.Refusal;
import twentyone.session.Score;
import twentyone.session.Session;
import twentyone.settings.Defaults;
import twentyone.text.Text;

/** The messages that are no board. */
class ReportViewsTest {
    private static final Text TEXT = Text.ENGLISH;

    @Test
    void aReview() {
        Session duel = Sessions.of(Mode.DUEL, Sessions.play(Rules.PLAIN.withCounting(7, 3), 2, 1, 1, 3, 1));
        assertThat(Screen.of(ReviewView.draw(duel, TEXT))).isEqualTo("""
                🔵 @1 vs 🟥 @2
                -# Each move, and who was winning after it:
                🔵 **1** → 🟥
                🟥 **2** → 🟥
                🔵 **3 4 5** → 🟥
                🟥 **6** → 🟥

                @1 made a mistake with **1**. Saying **1 2** would have won.
                """);
    }

    @Test
    void aReviewInPoints() {
        Game game = Sessions.play(Rules.PLAIN.withVariant(new Stars(List.of(5, 8, 17, 18, 19), List.of())), 2, 2, 3)
                .after(new DropOut(0, Exit.RESIGNED, 0));
        assertThat(Screen.of(ReviewView.draw(Sessions.of(Mode.DUEL, game), TEXT)))
                .isEqualTo("""
                🔵 @1 vs 🟥 @2
                -# Each move, and who was winning after it:
                🔵 **1 2** → 🟥 +1
                🟥 **3 4 5** ⭐ → 🟥 +1

                @1 gave points away:
                - **1 2** cost 2 points. Best was **1**.
                @2 gave no points away.
                """);
    }

    @Test
    void aReviewOfStarsNamesWhatCostPointsAlsoFromTheSeatThatCouldNotWin() {
        Game game = Sessions.play(
                Rules.PLAIN.withVariant(new Stars(List.of(5, 8, 17, 18, 19), List.of())), 2, 1, 3, 1, 1, 2);
        Game careless = playBest(game.call(1));
        assertThat(Screen.of(ReviewView.draw(Sessions.of(Mode.DUEL, careless), TEXT)))
                .endsWith(
                        "@1 gave no points away.\n@2 gave points away:\n- **9** cost 2 points. Best was **9 10 11**.\n");
        assertThat(Screen.of(ReviewView.draw(Sessions.of(Mode.DUEL, playBest(game)), TEXT)))
                .endsWith("Both played perfectly, and @2 lost by as little as possible.\n");
    }

    private static Game playBest(Game game) {
        return game.isOver() ? game : playBest(game.call(game.perfectCall().amount()));
    }

    @Test
    void stats() {
        Stats stats = new Stats(new Score(3, 1), new Score(5, 8), new Score(0, 2), 2, 4, Optional.of(Level.HARD));
        StatsView.Between between = new StatsView.Between(2, new Score(1, 3));
        assertThat(Screen.of(StatsView.draw(1, stats, new Totals(11, 2, 6), Optional.of(between), TEXT)))
                .isEqualTo("""
                **Stats for @1**
                Duels: 3 won, 1 lost
                Computer: 5 won, 8 lost
                Parties: 0 won, 2 lost
                Win streak: 2 now, 4 at best
                Hardest level beaten without a hint: hard
                Daily puzzles: 11 solved, streak 2 now, 6 at best
                Between you: ‹@2› 1–3 ‹@1›
                """);
    }

    @Test
    void aLeaderboard() {
        Leaderboard.Standing own = new Leaderboard.Standing(2, 3, 4);
        Leaderboard board = new Leaderboard(
                List.of(
                        new Leaderboard.Standing(1, 1, 9),
                        new Leaderboard.Standing(2, 2, 4),
                        own,
                        new Leaderboard.Standing(4, 5, 1)),
                2,
                Optional.of(own));
        assertThat(Screen.of(LeaderboardView.draw(
                        List.of(
                                new LeaderboardView.Table(
                                        Contest.PUZZLE,
                                        board,
                                        new Leaderboard(
                                                List.of(
                                                        new Leaderboard.Standing(1, 2, 12),
                                                        new Leaderboard.Standing(1, 4, 12)),
                                                0,
                                                Optional.empty())),
                                new LeaderboardView.Table(Contest.DUELS, board.downTo(1), Leaderboard.EMPTY)),
                        LeaderboardView.Period.MONTH,
                        new Names(Map.of(1L, "North", 2L, "*East*")),
                        false,
                        TEXT)))
                .isEqualTo("""
                **Leaderboard · this month**

                🧩 **Daily puzzle**
                🥇 North · 9
                🥈 \\*East\\* · 4
                🥈 ‹@3› · 4
                **4.** ‹@5› · 1
                +2 more
                Your place: 2 · Your points: 4
                🏆 Last month's champion: \\*East\\*, ‹@4› · 12

                ⚔️ **Duels**
                🥇 North · 9
                """);
    }

    @Test
    void help() {
        assertThat(Screen.of(HelpView.draw(Defaults.BUILT_IN, false, List.of(), List.of(), TEXT)))
                .isEqualTo("""
                Take turns counting up from 1, with 1 to 3 numbers each. Whoever says **21** loses.
                [blue Play] (Stars) (Daily puzzle)
                (Duel) (Stars duel) (Party)
                (Commands)
                """);
    }

    @Test
    void theCommandsInTheBotsOwnDm() {
        assertThat(Screen.of(
                        HelpView.draw(Defaults.BUILT_IN, true, List.of("count", "twentyone party"), List.of(), TEXT)))
                .isEqualTo("""
                Take turns counting up from 1, with 1 to 3 numbers each. Whoever says **21** loses.
                `/count`
                -# Say your next numbers
                [blue Play] (Stars) (Daily puzzle)
                """);
    }

    @Test
    void settings() {
        assertThat(Screen.of(SettingsView.draw(Defaults.BUILT_IN, Optional.empty(), TEXT)))
                .isEqualTo("""
                **This server's defaults**
                stars: **false**
                level: **perfect**
                target: **21**
                max: **3**
                mistakes: **disqualify**
                seconds: **60**
                language: **auto**
                -# Add options to this command to change them. Running games keep their rules.

                The daily post is **off**. Turn it on with `/twentyone-admin daily`.
                """);
    }

    @Test
    void aQuestion() {
        assertThat(Screen.of(NoticeView.askToClear(2, TEXT))).isEqualTo("""
                Take away all the points of @2 in this server, and their shared puzzle results? Their stats stay. This cannot be undone.
                [red Confirm]
                """);
    }

    @Test
    void aRefusalThatCarriesTheResult() {
        Refusal refusal = mock(Refusal.class);
        when(refusal.reason()).thenReturn(Reason.GAME_OVER);
        when(refusal.session())
                .thenReturn(Sessions.of(Mode.DUEL, Sessions.play(Rules.PLAIN.withCounting(5, 3), 2, 1, 3)));
        assertThat(Screen.of(RefusalView.draw(refusal, true, Duration.ZERO, TEXT)))
                .isEqualTo("""
                🏆 **@2 wins!** 🟥
                That game is over for you. Start a new one with `/twentyone help`.
                """);
    }
}
