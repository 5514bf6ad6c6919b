package twentyone.discord.view;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ButtonIdTest {
    /** These are on messages that are already in channels, so they must always be read. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "COUNT",
                "COMPUTER_STARTS",
                "RESIGN",
                "CONFIRM_RESIGN",
                "REMATCH",
                "EASIER",
                "ACCEPT",
                "DECLINE",
                "CANCEL",
                "JOIN",
                "LEAVE",
                "START",
                "REVIEW",
                "CONFIRM_CLEAR",
                "CONFIRM_FORGET",
                "PLAY_STARS",
                "PUZZLE_PLAY",
                "PUZZLE_COUNT",
                "PUZZLE_AGAIN",
                "PUZZLE_SHARE",
                "PUZZLE_YESTERDAY",
                "HINT",
                "GO_SECOND",
                "DAILY",
                "HOME_PLAY",
                "HOME_STARS",
                "HOME_DUEL",
                "HOME_PARTY",
                "COMMANDS"
            })
    void readsTheFirstFormat(String action) {
        assertThat(ButtonId.parse("1:" + action + ":1234567890123456789:4:3"))
                .contains(new ButtonId(Action.valueOf(action), 1234567890123456789L, 4, 3));
    }
}
