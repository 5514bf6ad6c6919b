package twentyone.discord.view;

import static java.util.stream.Collectors.joining;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.utils.TimeFormat;
import twentyone.game.Call;
import twentyone.game.Game;
import twentyone.puzzle.Opened;
import twentyone.puzzle.Puzzle;
import twentyone.puzzle.Sharing;
import twentyone.session.Reason;
import twentyone.text.Mark;
import twentyone.text.PuzzleWords;
import twentyone.text.Text;
import twentyone.text.Track;
import twentyone.text.VariantText;

/** Draws a member's own daily puzzle. */
public final class PuzzleView {
    private PuzzleView() {}

    /** For a tap on an older copy of the board. */
    public static Draft caughtUp(Draft board, Text text) {
        return board.smallPrint(text.get(Reason.PUZZLE_OUTDATED));
    }

    /** The end that one slip would have led to, counted from 1. Three tracks would not fit in a message, so buttons lead to the others. */
    public static Draft review(Puzzle puzzle, int number, Tiles tiles, Text text) {
        List<Game> slips = puzzle.slips();
        Game slip = slips.get(number - 1);
        Draft draft = new Draft()
                .line("**" + text.get("puzzle.try", number) + "**")
                .line(words(text).slip(slip))
                .line(tiles.draw(Track.of(slip.playedOut(), Mark::of)))
                .line(words(text).rightCall(slip));
        return slips.size() == 1
                ? draft
                : draft.row(IntStream.rangeClosed(1, slips.size())
                        .mapToObj(other -> Buttons.of(
                                        new ButtonId(
                                                Action.PUZZLE_SLIP,
                                                puzzle.date().toEpochDay(),
                                                0,
                                                other),
                                        text)
                                .withDisabled(other == number))
                        .toList());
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

    /** With {@code sharing} once the puzzle is over. */
    public static Draft draw(Opened opened, Optional<Sharing> sharing, Tiles tiles, Text text) {
        Puzzle puzzle = opened.puzzle();
        boolean isPlaying = puzzle.state() == Puzzle.State.PLAYING;
        Game game = puzzle.state() == Puzzle.State.FAILED ? puzzle.winningLine() : puzzle.game();
        Draft draft = new Draft().line(PuzzleWords.title(puzzle.date(), text));
        if (isPlaying) {
            boolean isFirstBoard = game.count() == 0 && puzzle.tries().size() == 1;
            draft.line(isFirstBoard ? "" : text.get("puzzle.try", puzzle.tries().size()))
                    .line(latest(game, text));
        }
        draft.line(words(text).outcome(puzzle))
                .line(isPlaying && game.count() > 0 ? words(text).score(game) : "")
                .line(
                        puzzle.state() == Puzzle.State.SLIPPED
                                ? text.get(
                                        "puzzle.tries_left",
                                        Puzzle.TRIES - puzzle.tries().size())
                                : "");
        draft.line(tiles.draw(Track.of(game, Mark::of)))
                .smallPrint(
                        puzzle.isOver()
                                ? text.get("puzzle.streak", opened.streak()) + " · "
                                        + text.get("puzzle.next", TimeFormat.RELATIVE.format(puzzle.nextPuzzleAt()))
                                : VariantText.STARS.goalNow(game, text))
                .line(sharing.map(here -> aboutSharing(here, text)).orElse(""))
                .row(buttons(
                        puzzle, sharing.filter(Sharing.Done.class::isInstance).isEmpty(), text));
        opened.yesterday().ifPresent(date -> draft.row(Buttons.row(date.toEpochDay(), text, Action.PUZZLE_YESTERDAY)));
        return draft;
    }

    private static String aboutSharing(Sharing sharing, Text text) {
        if (sharing instanceof Sharing.Done done) {
            return done.standing()
                    .map(own -> text.get(
                            done.isThisMonth() ? "puzzle.shared" : "puzzle.shared_last", own.points(), own.rank()))
                    .orElse(text.get("puzzle.shared_no_points"));
        }
        if (sharing instanceof Sharing.Offered offer) {
            return text.get(offer.points() > 0 ? "puzzle.share_scores" : "puzzle.share_nothing", offer.points());
        }
        return text.get("puzzle.share_alone");
    }

    private static List<Button> buttons(Puzzle puzzle, boolean canShare, Text text) {
        long day = puzzle.date().toEpochDay();
        return switch (puzzle.state()) {
            case PLAYING -> calls(puzzle, day);
            case SLIPPED -> List.of(Buttons.of(new ButtonId(Action.PUZZLE_AGAIN, day, puzzle.step(), 0), text));
            case SOLVED, FAILED ->
                Stream.of(Action.PUZZLE_SHARE, Action.PUZZLE_REVIEW)
                        .filter(action -> action == Action.PUZZLE_SHARE
                                ? canShare
                                : !puzzle.slips().isEmpty())
                        .map(action -> Buttons.of(action, day, text))
                        .toList();
        };
    }

    private static PuzzleWords words(Text text) {
        return new PuzzleWords(Mark.ROUND.emoji, Mark.SQUARE.emoji, text);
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
                        + CallView.hitsOf(call, game))
                .collect(joining("\n"));
    }
}
