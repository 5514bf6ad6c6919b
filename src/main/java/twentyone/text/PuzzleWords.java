package twentyone.text;

import java.util.List;
import twentyone.game.Call;
import twentyone.game.DropOut;
import twentyone.game.Game;
import twentyone.puzzle.Puzzle;

/** Says how the daily puzzle stands. */
public final class PuzzleWords {
    private PuzzleWords() {}

    public static String outcome(Puzzle puzzle, Text text) {
        return switch (puzzle.state()) {
            case PLAYING -> text.get(puzzle.tries().equals(List.of(List.of())) ? "puzzle.goal" : "puzzle.kept");
            case SLIPPED -> slip(puzzle.game(), text);
            case SOLVED -> text.get("puzzle.solved") + " " + ending(puzzle.game(), text);
            case FAILED -> slip(puzzle.game(), text) + " " + text.get("puzzle.failed");
        };
    }

    /** Says who lost points for the last number. Without that, the score would not seem to add up. */
    public static String ending(Game over, Text text) {
        DropOut out = over.ending().orElseThrow();
        return VariantText.STARS.reachedTarget(out, out.seat() == 1, text);
    }

    private static String slip(Game game, Text text) {
        Call slip = game.lastCall().orElseThrow();
        return text.get("puzzle.slip", slip.numbers(), -game.variant().leadAfter(game, slip));
    }
}
