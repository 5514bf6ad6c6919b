package twentyone.records;

import java.util.Optional;
import twentyone.game.Level;
import twentyone.session.Score;

/**
 * A member's totals in one community.
 *
 * @param streak wins in a row, over all kinds of game
 * @param hardest the hardest level beaten without a hint
 */
public record Stats(Score duels, Score computer, Score parties, int streak, int bestStreak, Optional<Level> hardest) {
    public static final Stats NONE = new Stats(Score.NONE, Score.NONE, Score.NONE, 0, 0, Optional.empty());
}
