package twentyone.session;

import twentyone.game.Level;
import twentyone.game.Rules;

/**
 * What was chosen for a session.
 *
 * @param seconds the time for a turn, where people play each other
 * @param language that of its boards, for its whole life
 * @param withoutBot whether it was opened where the bot is no member, so that players may have no commands
 */
public record Setup(
        Mode mode, Rules rules, boolean surprise, Level level, int seconds, String language, boolean withoutBot) {

    /** Whether its target or its stars are drawn by lot. */
    public boolean isDrawn() {
        return surprise || rules.variant().keepsScore();
    }

    Setup with(Rules other) {
        return new Setup(mode, other, surprise, level, seconds, language, withoutBot);
    }

    /** Whether both were asked for alike, whatever was then drawn. */
    boolean isLike(Setup other) {
        Rules theirs = surprise ? other.rules.counting(rules.target(), rules.max()) : other.rules;
        return mode == other.mode
                && surprise == other.surprise
                && seconds == other.seconds
                && isDrawn() == other.isDrawn()
                && rules.equals(theirs.with(rules.variant()));
    }
}
