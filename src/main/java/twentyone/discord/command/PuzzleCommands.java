package twentyone.discord.command;

import static twentyone.discord.command.Handler.button;
import static twentyone.discord.command.Handler.command;

import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;
import java.util.function.BiFunction;
import twentyone.discord.delivery.Reply;
import twentyone.discord.view.Action;
import twentyone.discord.view.ButtonId;
import twentyone.discord.view.PuzzleView;
import twentyone.discord.view.Tiles;
import twentyone.puzzle.Progress;
import twentyone.puzzle.PuzzleService;
import twentyone.session.Reason;
import twentyone.session.Refusal;
import twentyone.settings.Settings;
import twentyone.text.Text;

/** The daily puzzle. */
record PuzzleCommands(PuzzleService puzzles, Settings settings, Tiles tiles) {
    @Inject
    PuzzleCommands {}

    List<Handler> handlers() {
        return List.of(
                command("twentyone daily", this::open),
                button(Action.PUZZLE_PLAY, (input, id) -> open(input)),
                button(Action.DAILY, (input, id) -> open(input)),
                puzzleButton(
                        Action.PUZZLE_COUNT,
                        (input, id) -> board(input, puzzles.call(input.request(), date(id), id.ply(), id.amount()))),
                puzzleButton(
                        Action.PUZZLE_AGAIN,
                        (input, id) -> board(input, puzzles.tryAgain(input.request(), date(id), id.ply()))),
                puzzleButton(Action.PUZZLE_SHARE, this::share));
    }

    private Reply open(Input input) {
        return new Reply.Private(PuzzleView.draw(puzzles.today(input.member()), tiles, input.text()));
    }

    private Reply share(Input input, ButtonId id) {
        Text text = input.publicText(settings);
        Progress shared = puzzles.share(input.request(), date(id));
        return new Reply.Share(
                PuzzleView.shared(input.member(), shared, text), () -> puzzles.unshare(input.member(), shared));
    }

    /** A member can have several copies of the puzzle open, so a tap on an outdated one brings it up to date. */
    private Handler puzzleButton(Action action, BiFunction<Input, ButtonId, Reply> reply) {
        return button(action, (input, id) -> {
            try {
                return reply.apply(input, id);
            } catch (Refusal refusal) {
                if (refusal.reason() != Reason.PUZZLE_OUTDATED) {
                    throw refusal;
                }
                return new Reply.Edit(PuzzleView.caughtUp(puzzles.today(input.member()), tiles, input.text()));
            }
        });
    }

    private Reply board(Input input, Progress progress) {
        return new Reply.Edit(PuzzleView.draw(progress, tiles, input.text()));
    }

    private static LocalDate date(ButtonId id) {
        return LocalDate.ofEpochDay(id.subject());
    }
}
