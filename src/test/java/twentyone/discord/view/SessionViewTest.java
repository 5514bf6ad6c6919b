package twentyone.discord.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import net.dv8tion.jda.api.utils.messages.MessageEditBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twentyone.game.DropOut;
import twentyone.game.Exit;
import twentyone.game.Game;
import twentyone.game.Mistakes;
import twentyone.game.Plain;
import twentyone.game.Rules;
import twentyone.game.Stars;
import twentyone.game.Style;
import twentyone.session.Mode;
import twentyone.session.Phase;
import twentyone.session.Point;
import twentyone.session.Score;
import twentyone.session.Session;

class SessionViewTest {
    private static final Rules PARTY =
            new Rules(21, 3, Mistakes.DISQUALIFY, true, Style.CLASSIC, false, new Plain(), false);

    private static final Rules KNOCKOUT =
            new Rules(7, 3, Mistakes.DISQUALIFY, true, Style.REVERSE, true, new Plain(), false);

    private static final Rules STARS = Rules.PLAIN.withVariant(new Stars(List.of(2, 3, 5, 6, 14, 18, 19), List.of()));

    private static String screen(Session session) {
        return Screen.of(SessionView.draw(session, Pings.concerned(session), Screen.TEXT_ONLY));
    }

    @Test
    void aNewGameAgainstTheComputer() {
        assertThat(screen(Sessions.of(Mode.COMPUTER, Sessions.play(Rules.PLAIN, 2))))
                .isEqualTo("""
                **Your turn, @1** 🔵
                ```
                  1   2   3   4   5   6   7
                  8   9  10  11  12  13  14
                 15  16  17  18  19  20  21!
                ```
                -# Whoever says 21 loses · if you type wrong numbers, you lose · level: perfect
                -# Tap a button or type `/count 1`.
                [blue 1] [blue 1 2] [blue 1 2 3]
                (Computer starts) (Hint) (Resign)
                """);
    }

    @Test
    void aLossToTheComputer() {
        assertThat(screen(Sessions.of(Mode.COMPUTER, Sessions.play(Rules.PLAIN, 2, 1, 3, 2, 2, 3, 1, 1, 3, 2, 2))))
                .isEqualTo("""
                🏆 **Computer wins!**
                🔵 @1 said **17 18**
                🟥 Computer said **19 20**
                🔵 @1 is left with 21.
                ```
                  o   #   #   #   o   o   #
                  #   o   o   o   #   o   #
                  #   #   o   o   #   #   o!
                ```
                -# Whoever goes first cannot beat the perfect computer here. Tap **Rematch** to go second.
                [blue Rematch] (Easier) (Daily puzzle)
                """);
    }

    @Test
    void aDuelUnderHouseRules() {
        Rules rules = new Rules(25, 4, Mistakes.RETRY, false, Style.CLASSIC, false, new Plain(), false);
        assertThat(screen(Sessions.of(Mode.DUEL, Sessions.play(rules, 2, 4, 2, 1))))
                .isEqualTo("""
                **Your turn, @2** 🟥
                🔵 @1 said **7**
                ⏳ <t:60:R>
                ```
                  o   o   o   o   #   #   o
                  8   9  10  11  12  13  14
                 15  16  17  18  19  20  21
                 22  23  24  25!
                ```
                -# Whoever says 25 loses · up to 4 numbers a turn · if you type wrong numbers, you can try again
                [blue 8] [blue 8 9] [blue 8 9 10] [blue 8 9 10 11]
                (Resign)
                pings [2]
                """);
    }

    @Test
    void aDuelLostByAWrongCall() {
        Game game = Sessions.play(Rules.PLAIN, 2, 1, 2).after(new DropOut(0, Exit.SKIPPED, 4, List.of(6)));
        assertThat(screen(Sessions.of(Mode.DUEL, game))).isEqualTo("""
                🏆 **@2 wins!** 🟥
                🟥 @2 said **2 3**
                🔵 @1 said **6** and is disqualified. The call skipped 4.
                ```
                  o   #   #   4   5   6   7
                  8   9  10  11  12  13  14
                 15  16  17  18  19  20  21!
                ```
                -# That scores one point on the leaderboard.
                [blue Rematch] (Review)
                pings [1, 2]
                """);
    }

    @Test
    void aGameOfStars() {
        assertThat(screen(Sessions.of(Mode.COMPUTER, Sessions.play(STARS, 2, 2, 1))))
                .isEqualTo("""
                **Your turn, @1** 🔵
                🔵 @1 said **1 2** ⭐
                🟥 Computer said **3** ⭐
                🔵 **1 – 1** 🟥
                ```
                  o   o*  #*  4   5*  6*  7
                  8   9  10  11  12  13  14*
                 15  16  17  18* 19* 20  21!
                ```
                -# Stars on 5 6 14 18 19 · traps on 21
                [blue 4] [blue ⭐ 4 5] [blue ⭐ 4 5 6]
                (Hint) (Resign)
                """);
    }

    @Test
    void starsWonByWhoeverSaysTwentyOne() {
        assertThat(screen(Sessions.of(Mode.DUEL, Sessions.play(STARS, 2, 3, 1, 3, 3, 3, 3, 3, 1))))
                .isEqualTo("""
                🏆 **@1 wins by 3!** 🔵
                🟥 @2 said **20**
                🔵 @1 is left with 21. That costs 2 points.
                ‹@1› **4 – 1** ‹@2›
                ```
                  o   o*  o*  #   o*  o*  o
                  #   #   #   o   o   o   #*
                  #   #   o   o*  o*  #   o!
                ```
                -# That scores one point on the leaderboard.
                [blue Rematch] (Review)
                pings [1, 2]
                """);
    }

    @Test
    void aDuelOfStarsOnTiles() {
        Session duel = Sessions.of(Mode.DUEL, Sessions.play(STARS, 2, 2, 1, 1));
        assertThat(Screen.of(SessionView.draw(duel, Pings.NOBODY, Screen.allTiles())))
                .isEqualTo("""
                **Your turn, @2** 🟥
                🔵 @1 said **4**
                🔵 **1 – 1** 🟥 ⏳ <t:60:R>
                # <round_1><round_star><square_star><round_4><star_5><star_6><open_7>
                # <open_8><open_9><open_10><open_11><open_12><open_13><star_14>
                # <open_15><open_16><open_17><star_18><star_19><open_20><target_21>
                -# Stars on 5 6 14 18 19 · traps on 21
                [blue ⭐ 5] [blue ⭐ 5 6] [blue ⭐ 5 6 7]
                (Resign)
                """);
    }

    @Test
    void theFirstBoardOfStars() {
        assertThat(screen(Sessions.of(Mode.DUEL, Sessions.play(STARS, 2)))).isEqualTo("""
                **Your turn, @1** 🔵
                🔵 @1 vs 🟥 @2
                🔵 **0 – 0** 🟥 ⏳ <t:60:R>
                ```
                  1   2*  3*  4   5*  6*  7
                  8   9  10  11  12  13  14*
                 15  16  17  18* 19* 20  21!
                ```
                -# Stars on 2 3 5 6 14 18 19 · traps on 21
                -# A star scores 1, and a trap costs 2. 21 is always a trap, and most points wins.
                -# If you type wrong numbers, you lose
                -# Tap a button or type `/count 1`.
                [blue 1] [blue ⭐ 1 2] [blue ⭐ 1 2 3]
                (Resign)
                pings [1]
                """);
    }

    @Test
    void theFirstBoardOfAParty() {
        assertThat(screen(Sessions.of(Mode.PARTY, Sessions.play(PARTY, 3)))).isEqualTo("""
                **Your turn, @1**
                Order: @1 → @2 → @3
                ⏳ <t:60:R>
                ```
                  1   2   3   4   5   6   7
                  8   9  10  11  12  13  14
                 15  16  17  18  19  20  21!
                ```
                -# Whoever says 21 loses · if you type wrong numbers, you lose
                -# Tap a button or type `/count 1`.
                [blue 1] [blue 1 2] [blue 1 2 3]
                (Resign)
                pings [1]
                """);
    }

    @Test
    void aPartyEndsWithItsLoserItsWinnersAndWhoDroppedOut() {
        Game game = Sessions.play(PARTY.withCounting(7, 3), 4, 1)
                .after(new DropOut(1, Exit.RESIGNED, 0))
                .call(3)
                .call(2);
        assertThat(screen(Sessions.of(Mode.PARTY, game))).isEqualTo("""
                💥 **@1 loses**
                @4 left @1 with 7.
                🏆 Won: @3, @4
                Dropped out: @2
                ```
                  o   o   o   o   #   #   7!
                ```
                [blue Rematch]
                pings [1, 3, 4]
                """);
    }

    @Test
    void anAbortedDuelSaysSoOnceAndNamesBoth() {
        Game game = Sessions.play(Rules.PLAIN.withCounting(5, 3), 2).after(new DropOut(0, Exit.RESIGNED, 0));
        assertThat(screen(Sessions.of(Mode.DUEL, game))).isEqualTo("""
                **The game ended with no winner.**
                🔵 @1 resigned.
                🔵 @1 vs 🟥 @2
                ```
                  1   2   3   4   5!
                ```
                [blue Rematch]
                pings [1, 2]
                """);
    }

    @Test
    void aTargetThatTilesDoNotCoverIsTextWithEveryOpenNumber() {
        Session duel = Sessions.of(Mode.DUEL, Sessions.play(Rules.PLAIN.withCounting(100, 3), 2, 2, 1));
        assertThat(SessionView.draw(duel, Pings.NOBODY, Screen.allTiles()).content())
                .contains(
                        "```\n  o   o   #   4   5   6   7\n  8   9  10 ", " 92  93  94  95  96  97  98\n 99 100!\n```")
                .doesNotContain("<:");
    }

    @Test
    void anEditAllowsEveryoneThatItNames() {
        Session duel = Sessions.of(Mode.DUEL, Sessions.play(STARS, 2, 2));
        Draft board = SessionView.draw(duel, Pings.NOBODY, Screen.TEXT_ONLY);
        assertThat(board.asNew(new MessageCreateBuilder()::setContent).getMentionedUsers())
                .isEmpty();
        assertThat(board.asEdit(new MessageEditBuilder()::setContent).getMentionedUsers())
                .containsExactlyInAnyOrder("1", "2");
    }

    @Test
    void aPartyThatSomeoneHasLeft() {
        Game game = Sessions.play(PARTY, 4, 1, 2, 1).after(new DropOut(3, Exit.TIMED_OUT, 0));
        assertThat(screen(Sessions.of(Mode.PARTY, game))).isEqualTo("""
                **Your turn, @1**
                @4 ran out of time.
                Next: ‹@2› · 3 players left
                ⏳ <t:60:R>
                ```
                  o   o   o   #   5   6   7
                  8   9  10  11  12  13  14
                 15  16  17  18  19  20  21!
                ```
                -# Whoever says 21 loses
                [blue 5] [blue 5 6] [blue 5 6 7]
                (Resign)
                pings [1]
                """);
    }

    @Test
    void theCallThatSaysTheTargetIsRed() {
        assertThat(screen(Sessions.of(Mode.DUEL, Sessions.play(Rules.PLAIN.withCounting(5, 3), 2, 2))))
                .contains("[blue 3] [blue 3 4] [red 3 4 5]");
    }

    @Test
    void aLossNamesTheLastSlip() {
        assertThat(screen(Sessions.of(
                        Mode.COMPUTER, Sessions.play(Rules.PLAIN.withCounting(10, 3), 2, 2, 1, 1, 1, 1, 3))))
                .contains("Saying **4** instead of **4 5** cost you the game. Tap **Easier**");
    }

    @Test
    void aKnockoutUnderReverse() {
        assertThat(screen(Sessions.of(Mode.PARTY, Sessions.play(KNOCKOUT, 4, 3, 3, 2, 3))))
                .isEqualTo("""
                **Your turn, @2**
                🟥 @4 said **3 4 5** ⏭️ That skips @3.
                Next: ‹@4› · 3 players left · Round 2
                ⏳ <t:60:R>
                ```
                  o   o   #   #   #   6   7!
                ```
                -# Whoever says 7 loses · two numbers reverse the order 🔄, three or more skip a player ⏭️
                [blue 6] [red 6 7]
                (Resign)
                pings [2]
                """);
    }

    @Test
    void aKnockoutEndsWithItsPlacings() {
        assertThat(screen(Sessions.of(Mode.PARTY, Sessions.play(KNOCKOUT, 3, 3, 3, 3, 3))))
                .isEqualTo("""
                🏆 **@1 wins!**
                @1 left @3 with 7.
                **1.** ‹@1› **2.** ‹@3› **3.** ‹@2›
                ```
                  o   o   o   #   #   #   7!
                ```
                [blue Rematch]
                pings [1, 3]
                """);
    }

    @Test
    void aChallengeSaysWhenItScoresNoPoint() {
        Session open = Sessions.of(Mode.DUEL, Phase.OPEN, Game.start(Rules.PLAIN, 0), 2);
        assertThat(screen(Sessions.with(open, Point.HOUSE_RULES, Score.NONE))).contains("No point will be scored");
        assertThat(screen(Sessions.with(open, Point.RIVAL_AT_LIMIT, Score.NONE)))
                .contains("No point for a win by @2:");
    }

    @Test
    void aDuelEndsWithItsPairsScore() {
        Session duel = Sessions.of(Mode.DUEL, Sessions.play(Rules.PLAIN.withCounting(5, 3), 2, 1, 3));
        assertThat(screen(Sessions.with(duel, Point.SCORED, new Score(2, 3)))).contains("Duels so far: ‹@2› 3–2 ‹@1›");
    }

    @Test
    void aChallengeAndItsLapse() {
        Game none = Game.start(Rules.PLAIN, 0);
        assertThat(screen(Sessions.of(Mode.DUEL, Phase.OPEN, none, 2))).isEqualTo("""
                @1 challenges @2 to a game of 21!
                -# Whoever says 21 loses · if you type wrong numbers, you lose
                -# Expires at <t:600:t>
                [blue Accept] (Decline) (Cancel)
                """);
        assertThat(screen(Sessions.of(Mode.DUEL, Phase.LAPSED, none, 2))).isEqualTo("""
                The challenge from @1 expired: @2 did not answer in time.
                """);
    }

    @Test
    void anOpenChallengeAndItsLapse() {
        Game none = Game.start(Rules.PLAIN, 0);
        assertThat(screen(Sessions.of(Mode.DUEL, Phase.OPEN, none, 1))).isEqualTo("""
                @1 challenges anyone to a game of 21! The first to tap **Accept** plays.
                -# Whoever says 21 loses · if you type wrong numbers, you lose
                -# Expires at <t:600:t>
                [blue Accept] (Cancel)
                """);
        assertThat(screen(Sessions.of(Mode.DUEL, Phase.LAPSED, none, 1))).isEqualTo("""
                The open challenge from @1 expired: nobody accepted in time.
                """);
        assertThat(SessionView.replaced(Sessions.of(Mode.DUEL, Phase.OPEN, none, 1))
                        .content())
                .isEqualTo("-# Open challenge");
    }

    @Test
    void aLobby() {
        assertThat(screen(Sessions.of(Mode.PARTY, Phase.OPEN, Game.start(PARTY, 0), 3)))
                .isEqualTo("""
                @1 is hosting a counting party!

                **Players (3/10):** @1, @2, @3
                -# Whoever says 21 loses · if you type wrong numbers, you lose
                -# Expires at <t:600:t>
                [blue Join] (Leave) (Start) (Cancel)
                """);
    }

    @Test
    void againstTheComputerTheMembersScoreIsOnTheLeftWhoeverStarts() {
        Session session =
                Sessions.of(Mode.COMPUTER, Sessions.play(STARS, 2, 3)).withMembers(List.of(Session.COMPUTER, 1L));
        assertThat(Screen.of(SessionView.draw(session, Pings.NOBODY, Screen.TEXT_ONLY)))
                .contains("🔵 **0 – 2** 🟥");
    }

    @ParameterizedTest
    @CsvSource({
        "1, 29600, '30 seconds left.** If time runs out, the game ends with no winner'",
        "2, 299000, '5 minutes left.** If time runs out, you lose'"
    })
    void aReminderSaysTheTimeAndWhatIsAtStake(int calls, long millis, String start) {
        Session duel = Sessions.of(
                Mode.DUEL, calls == 1 ? Sessions.play(Rules.PLAIN, 2, 1) : Sessions.play(Rules.PLAIN, 2, 1, 1));
        assertThat(SessionView.asReminder(
                                SessionView.draw(duel, Pings.NOBODY, Screen.TEXT_ONLY), duel, Duration.ofMillis(millis))
                        .content())
                .startsWith("⏰ **" + start);
    }

    @Test
    void underReverseAButtonShowsWhatItsCallDoes() {
        assertThat(screen(Sessions.of(Mode.PARTY, Sessions.play(KNOCKOUT, 4, 1))))
                .contains("[blue 2] [blue 🔄 2 3] [blue ⏭️ 2 3 4]");
        assertThat(screen(Sessions.of(Mode.PARTY, Sessions.play(KNOCKOUT, 2, 1))))
                .contains("[blue 2] [blue 2 3] [blue 2 3 4]");
    }

    @Test
    void aKnockoutNamesWhoLeftThemWithTheTarget() {
        assertThat(screen(Sessions.of(Mode.PARTY, Sessions.play(KNOCKOUT, 4, 3, 3))))
                .contains("**@1 is out:** @3 left them with 7.");
    }
}
