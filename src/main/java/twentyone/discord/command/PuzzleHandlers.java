package twentyone.discord.command;

import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.function.Supplier;
import twentyone.discord.delivery.Reply;
import twentyone.discord.view.Action;
import twentyone.discord.view.ButtonId;
import twentyone.discord.view.NoticeView;
import twentyone.discord.view.PuzzleView;
import twentyone.puzzle.Progress;
import twentyone.puzzle.PuzzleRefusal;
import twentyone.puzzle.PuzzleService;
import twentyone.session.GameService;
import twentyone.text.Text;

/** The daily puzzle. */
final class PuzzleHandlers {
    private final PuzzleService puzzles;
    private final GameService games;

    @Inject
    PuzzleHandlers(PuzzleService puzzles, GameService games) {
        this.puzzles = puzzles;
        this.games = games;
    }

    void addTo(CommandTable table) {
        table.command("twentyone daily", this::open);
        table.button(Action.PUZZLE_PLAY, (input, id) -> open(input));
        table.button(
                Action.PUZZLE_COUNT,
                (input, id) -> play(input, () -> puzzles.call(input.request(), date(id), id.ply(), id.amount())));
        table.button(
                Action.PUZZLE_AGAIN,
                (input, id) -> play(input, () -> puzzles.tryAgain(input.request(), date(id), id.ply())));
        table.button(Action.PUZZLE_SHARE, this::share);
    }

    private Reply open(Input input) {
        return Reply.privately(PuzzleView.draw(puzzles.today(input.member()), input.text()));
    }

    private Reply play(Input input, Supplier<Progress> move) {
        try {
            return Reply.inPlace(PuzzleView.draw(move.get(), input.text()));
        } catch (PuzzleRefusal refusal) {
            return refused(input, refusal);
        }
    }

    private Reply share(Input input, ButtonId id) {
        try {
            Text text = Text.of(games.publicLanguage(input.request()));
            Progress shared = puzzles.share(input.request(), date(id));
            return Reply.publicly(PuzzleView.shared(input.member(), shared, text))
                    .ifUnseen(() -> puzzles.unshare(input.member(), shared));
        } catch (PuzzleRefusal refusal) {
            return refused(input, refusal);
        }
    }

    private Reply refused(Input input, PuzzleRefusal refusal) {
        return switch (refusal.why()) {
            case PAST -> Reply.privately(PuzzleView.past(input.text()));
            case OUTDATED -> Reply.inPlace(PuzzleView.caughtUp(puzzles.today(input.member()), input.text()));
            case SHARED -> Reply.privately(NoticeView.draw(input.text().get("puzzle.shared")));
        };
    }

    private static LocalDate date(ButtonId id) {
        return LocalDate.ofEpochDay(id.subject());
    }
}
