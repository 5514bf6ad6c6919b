package twentyone.discord.view;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.utils.TimeFormat;
import twentyone.game.Call;
import twentyone.game.Game;
import twentyone.puzzle.Opened;
import twentyone.puzzle.Puzzle;
import twentyone.session.Reason;
import twentyone.text.Mark;
import twentyone.text.PuzzleWords;
import twentyone.text.Text;
import twentyone.text.Track;
import twentyone.text.VariantText;

/** Draws a member's own daily puzzle. */
public final class PuzzleView {
    private PuzzleView() {}

    public static Draft draw(Opened opened, Tiles tiles, Text text) {
        return board(opened, tiles, text);
    }

    /** For a tap on an older copy of the board. */
    public static Draft caughtUp(Opened opened, Tiles tiles, Text text) {
        return board(opened, tiles, text).smallPrint(text.get(Reason.PUZZLE_OUTDATED));
    }

    /** For a typed call that was meant for the puzzle of that date. */
    public static Draft useButtons(LocalDate date, Text text) {
        return new Draft()
                .line(text.get("puzzle.use_buttons"))
                .row(Buttons.row(date.toEpochDay(), text, Action.PUZZLE_PLAY));
    }

    /** For a tap on the board of a day that is over. */
    static Draft past(Text text) {
        return withPlayButton(new Draft().line(text.get(Reason.PUZZLE_PAST)), text);
    }

    /** The button names no day, so it always opens today's puzzle. */
    static Draft withPlayButton(Draft draft, Text text) {
        return draft.row(Buttons.row(0, text, Action.PUZZLE_PLAY));
    }

    private static Draft board(Opened opened, Tiles tiles, Text text) {
        Puzzle puzzle = opened.puzzle();
        boolean hasFailed = puzzle.state() == Puzzle.State.FAILED;
        Game game = hasFailed ? puzzle.winningLine() : puzzle.game();
        Draft draft = new Draft()
                .line(text.get("puzzle.title", puzzle.date()))
                .line(
                        puzzle.isOver()
                                ? ""
                                : text.get("puzzle.try", puzzle.tries().size()))
                .line(puzzle.state() == Puzzle.State.PLAYING ? latest(game, text) : "")
                .line(PuzzleWords.outcome(puzzle, text));
        if (hasFailed) {
            draft.line(text.get("puzzle.winning_line"))
                    .line(game.calls().stream()
                            .map(call -> (Mark.of(call.seat()).emoji + " " + call.numbers()).replace(' ', '\u00a0'))
                            .collect(joining(" ")))
                    .line(PuzzleWords.ending(game, text));
        }
        if (game.count() > 0) {
            draft.line(VariantText.STARS.score(game, Mark.ROUND.emoji, Mark.SQUARE.emoji));
        }
        draft.line(tiles.draw(Track.of(game, Mark::of)))
                .smallPrint(
                        puzzle.isOver()
                                ? text.get("puzzle.streak", opened.streak()) + " · "
                                        + text.get("puzzle.next", TimeFormat.RELATIVE.format(puzzle.nextPuzzleAt()))
                                : VariantText.STARS.goalNow(game, text))
                .row(buttons(puzzle, text));
        opened.yesterday().ifPresent(date -> draft.row(Buttons.row(date.toEpochDay(), text, Action.PUZZLE_YESTERDAY)));
        return draft;
    }

    private static List<Button> buttons(Puzzle puzzle, Text text) {
        long day = puzzle.date().toEpochDay();
        return switch (puzzle.state()) {
            case PLAYING -> calls(puzzle, day);
            case SLIPPED -> List.of(Buttons.of(new ButtonId(Action.PUZZLE_AGAIN, day, puzzle.step(), 0), text));
            case SOLVED, FAILED -> Buttons.row(day, text, Action.PUZZLE_SHARE);
        };
    }

    private static List<Button> calls(Puzzle puzzle, long day) {
        List<Button> calls = Buttons.calls(Action.PUZZLE_COUNT, day, puzzle.step(), puzzle.game());
        return IntStream.rangeClosed(1, calls.size())
                .mapToObj(amount -> calls.get(amount - 1).withDisabled(puzzle.isRuledOut(amount)))
                .toList();
    }

    private static String latest(Game game, Text text) {
        List<Call> calls = game.calls();
        return calls.stream()
                .skip(Math.max(0, calls.size() - 2))
                .map(call -> Mark.of(call.seat()).emoji + " "
                        + (call.seat() == 0
                                ? text.get("board.you_said", call.numbers())
                                : text.get("board.said", text.get("name.computer"), call.numbers()))
                        + CallView.starsOf(call, game))
                .collect(joining("\n"));
    }
}
