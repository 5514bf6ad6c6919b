package twentyone.discord.command;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static twentyone.discord.command.Handler.button;
import static twentyone.discord.command.Handler.command;

import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import twentyone.discord.connection.DisplayNames;
import twentyone.discord.delivery.Reply;
import twentyone.discord.view.Action;
import twentyone.discord.view.ButtonId;
import twentyone.discord.view.Draft;
import twentyone.discord.view.GroupView;
import twentyone.discord.view.Names;
import twentyone.discord.view.PuzzleView;
import twentyone.discord.view.Tiles;
import twentyone.puzzle.Opened;
import twentyone.puzzle.Puzzle;
import twentyone.puzzle.PuzzleService;
import twentyone.puzzle.Shares;
import twentyone.puzzle.Sharing;
import twentyone.session.Reason;
import twentyone.session.Refusal;
import twentyone.settings.Settings;
import twentyone.text.Text;

/** Playing and sharing the daily puzzle. */
record PuzzleCommands(PuzzleService puzzles, Shares shares, Settings settings, DisplayNames names, Tiles tiles) {
    @Inject
    PuzzleCommands {}

    List<Handler> handlers() {
        return List.of(
                command("twentyone daily", input -> open(input, 0)),
                button(Action.DAILY, (input, id) -> open(input, 0)),
                button(Action.PUZZLE_PLAY, (input, id) -> open(input, id.subject())),
                button(Action.PUZZLE_YESTERDAY, (input, id) -> open(input, id.subject())),
                puzzleButton(
                        Action.PUZZLE_COUNT,
                        (input, id) -> redraw(input, puzzles.call(input.request(), date(id), id.ply(), id.amount()))),
                puzzleButton(
                        Action.PUZZLE_AGAIN,
                        (input, id) -> redraw(input, puzzles.tryAgain(input.request(), date(id), id.ply()))),
                button(Action.PUZZLE_REVIEW, (input, id) -> new Reply.Private(review(input, id, 1))),
                button(Action.PUZZLE_SLIP, (input, id) -> new Reply.Edit(review(input, id, id.amount()))),
                puzzleButton(Action.PUZZLE_SHARE, this::share));
    }

    /** Day 0 stands for today. */
    private Reply open(Input input, long day) {
        Opened opened = day == 0
                ? puzzles.openToday(input.request())
                : puzzles.open(input.request(), LocalDate.ofEpochDay(day));
        return new Reply.Private(draw(input, opened));
    }

    private Draft review(Input input, ButtonId id, int slip) {
        Puzzle puzzle = puzzles.finished(input.member(), date(id)).puzzle();
        // A member who was forgotten may have played it again since, with fewer slips.
        if (slip > puzzle.slips().size()) {
            throw Reason.PUZZLE_OUTDATED.refusal();
        }
        return PuzzleView.review(puzzle, slip, tiles, input.text());
    }

    private CompletableFuture<Reply> redraw(Input input, Opened opened) {
        return completedFuture(new Reply.Edit(draw(input, opened)));
    }

    private Draft draw(Input input, Opened opened) {
        Optional<Sharing> sharing = Optional.of(opened.puzzle())
                .filter(Puzzle::isOver)
                .map(over -> shares.sharingOf(input.request(), over));
        return PuzzleView.draw(opened, sharing, tiles, input.text());
    }

    private CompletableFuture<Reply> share(Input input, ButtonId id) {
        if (!input.maySend()) {
            throw Reason.SHARE_ELSEWHERE.refusal();
        }

        Text text = input.publicText(settings);
        Shares.Card card = shares.share(input.request(), date(id));
        List<Long> others = card.group().map(GroupView::named).orElse(List.of()).stream()
                .filter(member -> member != input.member())
                .toList();
        Draft own = draw(input, puzzles.finished(input.member(), date(id)));
        return names.of(input.event().getGuild(), others)
                .thenApply(found -> Names.of(Stream.concat(found.stream(), Stream.of(input.memberName()))
                        .toList()))
                .thenApply(all -> new Reply.EditThenCard(own, card, all, text));
    }

    /** A member can have several copies of the puzzle open, so a tap on an outdated one brings it up to date. */
    private Handler puzzleButton(Action action, BiFunction<Input, ButtonId, CompletableFuture<Reply>> reply) {
        return Handler.waitingButton(action, (input, id) -> {
            try {
                return reply.apply(input, id);
            } catch (Refusal refusal) {
                if (refusal.reason() != Reason.PUZZLE_OUTDATED) {
                    throw refusal;
                }
                return completedFuture(new Reply.Edit(
                        PuzzleView.caughtUp(draw(input, puzzles.open(input.request(), date(id))), input.text())));
            }
        });
    }

    private static LocalDate date(ButtonId id) {
        return LocalDate.ofEpochDay(id.subject());
    }
}
