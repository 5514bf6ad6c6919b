package twentyone.discord;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import twentyone.standin.Seen;

class LearningTest extends BotTest {
    @Test
    void aHintIsPrivateAndMarksTheGameWithoutOutdatingItsBoard() {
        Seen board = channel.slash(HOST, "twentyone start");
        assertRefused(
                channel.slash(HOST, "twentyone hint"),
                "cannot beat the perfect computer here. Tap **Computer starts**");
        Seen second = channel.click(HOST, board, "Computer starts");
        assertThat(second.text()).doesNotContain("hint used");
        assertRefused(channel.click(HOST, second, "Hint"), "**2 3 4**");
        assertRefused(channel.click(GUEST, second, "Hint"), "not your game");
        Seen third = channel.click(HOST, second, "2");
        assertThat(third.text()).contains("hint used");
        assertRefused(channel.click(HOST, third, "Hint"), "makes no mistakes");
    }

    @Test
    void aHintInTheMiddleOfAGameThatCannotBeWonOffersTheOtherSeat() {
        channel.slash(HOST, "twentyone start");
        Seen board = channel.count(HOST, "1");

        Seen again = channel.click(HOST, channel.click(HOST, board, "Hint"), "Computer starts");
        assertThat(again.text()).contains("Computer said **1**").doesNotContain("hint used");
        assertThat(channel.await("Game closed").id()).isEqualTo(board.id());
        assertThat(channel.count(HOST, "2 3 4").isPrivate()).isFalse();
    }

    @Test
    void aReviewNeedsACallAndNamesAWrongOne() {
        channel.slash(HOST, "twentyone start", "stars", true);
        assertThat(channel.count(HOST, "1 3").labels()).doesNotContain("Review");
        channel.slash(HOST, "twentyone start", "first", "computer");
        assertThat(channel.click(HOST, channel.count(HOST, "2 4"), "Review").text())
                .contains("<@1> lost by typing wrong numbers. Saying **2 3 4** would have won.")
                .doesNotContain("Nobody made a mistake");
    }

    @Test
    void thereAreNoHintsBetweenPeople() {
        assertRefused(channel.slash(duel().mover(), "twentyone hint"), "only for games against the computer");
    }

    @Test
    void theLongestGameCanBeReviewed() {
        Seen board = channel.click(
                GUEST, channel.slash(HOST, "twentyone challenge", "member", GUEST, "target", 100), "Accept");
        long starter = mover(board);
        for (int number = 1; number < 100; number++) {
            board = channel.click(mover(board), board, Integer.toString(number));
        }
        Seen review = channel.click(THIRD, board, "Review");
        assertThat(review.isPrivate()).isTrue();
        assertThat(review.text())
                .contains(
                        "🔵 **1** → 🟥",
                        "🔵 **99** → 🔵",
                        "<@" + starter + "> made a mistake with **1**. Saying **1 2 3**");
    }

    @Test
    void withRetryAWrongCallIsOnlyRefused() {
        assertThat(channel.slash(HOST, "twentyone start", "mistakes", "retry").text())
                .contains("you can try again");
        assertRefused(
                channel.count(HOST, "1 3"), "You said **1 3**\nThe call skipped 2. Try again: the next number is 1");
        assertThat(channel.count(HOST, "1").labels()).startsWith("5");
    }

    @Test
    void aSurpriseIsDrawnAnewForARematchAndExcludesChosenRules() {
        assertRefused(channel.slash(HOST, "twentyone start", "surprise", true, "max", 4), "at random");
        channel.slash(HOST, "twentyone start", "surprise", true);
        Set<String> rules = new HashSet<>();
        for (int i = 0; i < 5; i++) {
            String board = channel.click(HOST, channel.slash(HOST, "twentyone resign"), "Rematch")
                    .text();
            rules.add(board.substring(board.indexOf("Whoever says")));
        }
        assertThat(rules).hasSizeGreaterThan(2).allMatch(line -> line.contains("surprise"));
    }
}
