package twentyone.session;

import twentyone.game.Level;
import twentyone.game.Rules;

/** What was chosen for a session, and what a rematch keeps. */
public record Setup(Mode mode, Rules rules, Level level, Starter starter) {
    /** Who starts a duel. */
    public enum Starter {
        LOT,
        HOST,
        GUEST
    }
}
