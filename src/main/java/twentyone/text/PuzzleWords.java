package twentyone.text;

import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import twentyone.game.DropOut;
import twentyone.game.Game;
import twentyone.game.Rules;
import twentyone.puzzle.Grade;
import twentyone.puzzle.Puzzle;

/** Says how the daily puzzle stands. Each score is the player's and then the computer's, between their marks. */
public record PuzzleWords(String ownMark, String computersMark, Text text) {
    public static String title(LocalDate date, Text text) {
        return text.get(
                "puzzle.title",
                date,
                text.get("puzzle.grade." + Grade.of(date).name().toLowerCase(Locale.ROOT)));
    }

    public String outcome(Puzzle puzzle) {
        return switch (puzzle.state()) {
            case PLAYING ->
                puzzle.tries().equals(List.of(List.of()))
                        ? String.join(
                                "\n",
                                text.get("puzzle.goal"),
                                VariantText.STARS.goal(Rules.PLAIN, text),
                                text.get("puzzle.tries"))
                        : text.get("puzzle.kept");
            case SLIPPED -> slip(puzzle.game());
            case SOLVED -> text.get("puzzle.solved", puzzle.tries().size()) + "\n" + win(puzzle.game());
            case FAILED ->
                text.get("puzzle.failed") + "\n" + slip(puzzle.game()) + "\n\n" + text.get("puzzle.winning_line") + "\n"
                        + score(puzzle.winningLine());
        };
    }

    /** It names no call after the slip, because the computer's best calls from there would give the answer away. */
    public String slip(Game slipped) {
        return text.get("puzzle.slip", slipped.lastCall().orElseThrow().numbers()) + " " + score(slipped.playedOut());
    }

    public String rightCall(Game slipped) {
        return text.get(
                "puzzle.right_call", slipped.beforeLatestCalls(1).perfectCall().numbers());
    }

    /** It does not break across lines. */
    public String score(Game game) {
        return VariantText.STARS
                .score(game, 0, seat -> seat == 0 ? ownMark : computersMark)
                .replace(' ', '\u00a0');
    }

    private String win(Game over) {
        DropOut out = over.ending().orElseThrow();
        int lead = over.variant().points(over, 0) - over.variant().points(over, 1);
        return text.get(out.seat() == 0 ? "puzzle.you_get" : "puzzle.computer_gets", out.number(), lead) + "\n"
                + score(over);
    }
}
