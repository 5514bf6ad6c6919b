package twentyone.text.internal;

import twentyone.puzzle.internal.Puzzle;
import twentyone.text.Text;

/** Says how the daily puzzle stands. */
public final class PuzzleWords {
    private PuzzleWords() {}

    public static String outcome(Puzzle puzzle, Text text) {
        return switch (puzzle.state()) {
            case PLAYING -> text.get(puzzle.game().count() == 0 ? "puzzle.goal" : "puzzle.kept");
            case SLIPPED -> slip(puzzle, text);
            case SOLVED -> text.get("puzzle.solved");
            case FAILED -> slip(puzzle, text) + " " + text.get("puzzle.failed");
        };
    }

    private static String slip(Puzzle puzzle, Text text) {
        return text.get("puzzle.slip", puzzle.game().lastCall().orElseThrow().numbers());
    }
}
