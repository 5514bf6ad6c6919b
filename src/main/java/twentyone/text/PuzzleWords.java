package twentyone.text;

import twentyone.game.DropOut;
import twentyone.game.Game;
import twentyone.puzzle.Puzzle;

/** Says how the daily puzzle stands. */
public final class PuzzleWords {
    private PuzzleWords() {}

    public static String outcome(Puzzle puzzle, Text text) {
        return switch (puzzle.state()) {
            case PLAYING -> text.get(puzzle.game().count() == 0 ? "puzzle.goal" : "puzzle.kept");
            case SLIPPED -> slip(puzzle, text);
            case SOLVED -> ending(puzzle.game(), text) + "\n" + text.get("puzzle.solved");
            case FAILED -> slip(puzzle, text) + " " + text.get("puzzle.failed");
        };
    }

    /** Says who lost points for the last number. Without that, the score would not seem to add up. */
    public static String ending(Game over, Text text) {
        DropOut out = over.ending().orElseThrow();
        return VariantText.STARS.reachedTarget(out, out.seat() == 1, text);
    }

    private static String slip(Puzzle puzzle, Text text) {
        return text.get("puzzle.slip", puzzle.game().lastCall().orElseThrow().numbers());
    }
}
