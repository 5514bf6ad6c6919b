package twentyone.discord.view;

import static java.util.stream.Collectors.joining;

import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.utils.TimeFormat;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import twentyone.game.Call;
import twentyone.game.Game;
import twentyone.puzzle.Progress;
import twentyone.puzzle.Puzzle;
import twentyone.session.Reason;
import twentyone.text.Mark;
import twentyone.text.PuzzleWords;
import twentyone.text.Text;
import twentyone.text.Track;
import twentyone.text.VariantText;

/** Draws the daily puzzle, and the result that a player shares. */
public final class PuzzleView {
    private static final String KEPT = "🟩";
    private static final String THROWN = "🟥";

    private PuzzleView() {}

    public static MessageCreateData draw(Progress progress, Tiles tiles, Text text) {
        return board(progress, tiles, text).build();
    }

    /** For a tap on an older copy of today's board. */
    public static MessageCreateData caughtUp(Progress progress, Tiles tiles, Text text) {
        return board(progress, tiles, text)
                .smallPrint(text.get(Reason.PUZZLE_OUTDATED))
                .build();
    }

    /** For a tap on the board of another day. */
    static MessageCreateData past(Text text) {
        return new Draft()
                .line(text.get(Reason.PUZZLE_PAST))
                .row(List.of(playButton(text)))
                .build();
    }

    /** A result to share. It gives no call away. */
    public static MessageCreateData shared(long member, Progress progress, Text text) {
        Puzzle puzzle = progress.puzzle();
        Draft draft = new Draft().line(text.get("puzzle.title", puzzle.date()));
        boolean solved = puzzle.state() == Puzzle.State.SOLVED;
        draft.line(text.get(solved ? "puzzle.share_solved" : "puzzle.share_failed", Players.mention(member, text)));
        for (int i = 0; i < puzzle.tries().size(); i++) {
            boolean won = solved && i == puzzle.tries().size() - 1;
            draft.line(KEPT.repeat(puzzle.tries().get(i).size() - 1) + (won ? KEPT : THROWN));
        }
        return draft.line(text.get("puzzle.streak", progress.streak().days()))
                .row(List.of(playButton(text)))
                .build();
    }

    private static Draft board(Progress progress, Tiles tiles, Text text) {
        Puzzle puzzle = progress.puzzle();
        Puzzle.State state = puzzle.state();
        Game game = puzzle.game();
        long day = puzzle.date().toEpochDay();
        Draft draft = new Draft()
                .line(text.get("puzzle.title", puzzle.date()))
                .line(text.get("puzzle.try", puzzle.tries().size()))
                .paragraph(latest(game, text))
                .paragraph(PuzzleWords.outcome(puzzle, text));
        if (state == Puzzle.State.FAILED) {
            game = puzzle.winningLine();
            draft.paragraph(text.get("puzzle.winning_line"));
            game.calls()
                    .forEach(call -> draft.line(Mark.of(call.seat()).emoji + " " + CallView.call(call, puzzle.game())));
            draft.line(PuzzleWords.ending(game, text));
        }
        draft.paragraph(VariantText.of(game).score(game, Mark.ROUND.emoji, Mark.SQUARE.emoji))
                .line(tiles.draw(Track.of(game, Mark::of)));
        if (puzzle.isOver()) {
            Instant next =
                    puzzle.date().plusDays(1).atStartOfDay(ZoneOffset.UTC).toInstant();
            draft.paragraph(text.get("puzzle.streak", progress.streak().days()))
                    .line(text.get("puzzle.next", TimeFormat.RELATIVE.format(next)));
        }
        return draft.smallPrint(game.isOver() ? "" : VariantText.STARS.goalNow(game, text))
                .row(
                        switch (state) {
                            case PLAYING -> Buttons.calls(Action.PUZZLE_COUNT, day, puzzle.step(), game);
                            case SLIPPED ->
                                List.of(Buttons.of(new ButtonId(Action.PUZZLE_AGAIN, day, puzzle.step(), 0), text));
                            case SOLVED, FAILED -> List.of(Buttons.of(Action.PUZZLE_SHARE, day, text));
                        });
    }

    private static String latest(Game game, Text text) {
        List<Call> calls = game.calls();
        return calls.subList(Math.max(0, calls.size() - 2), calls.size()).stream()
                .map(call -> call.seat() == 0
                        ? Mark.of(0).emoji + " " + text.get("board.you_said", call.numbers())
                                + CallView.starsOf(call, game)
                        : Mark.of(1).emoji + " " + text.get("board.said", text.get("name.computer"), call.numbers())
                                + CallView.starsOf(call, game))
                .collect(joining("\n"));
    }

    private static Button playButton(Text text) {
        return Buttons.of(Action.PUZZLE_PLAY, 0, text);
    }
}
