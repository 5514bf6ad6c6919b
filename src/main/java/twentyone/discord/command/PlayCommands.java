package twentyone.discord.command;

import static twentyone.discord.command.CommandOption.NUMBERS;
import static twentyone.discord.command.Handler.button;
import static twentyone.discord.command.Handler.command;

import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import twentyone.discord.delivery.Boards;
import twentyone.discord.delivery.Reply;
import twentyone.discord.view.Action;
import twentyone.discord.view.ButtonId;
import twentyone.discord.view.NoticeView;
import twentyone.discord.view.Pings;
import twentyone.discord.view.PuzzleView;
import twentyone.game.Game;
import twentyone.puzzle.Puzzle;
import twentyone.puzzle.PuzzleService;
import twentyone.service.Change;
import twentyone.service.GameService;
import twentyone.service.ShownBoards;
import twentyone.session.Reason;
import twentyone.session.Refusal;
import twentyone.session.Schedule;
import twentyone.session.Session;

/** Playing any game. */
record PlayCommands(GameService games, ShownBoards shown, PuzzleService puzzles, Boards boards) {

    @Inject
    PlayCommands {}

    List<Handler> handlers() {
        return List.of(
                command("count", this::count, NUMBERS),
                command("twentyone board", input -> Reply.newBoard(shown.repost(input.request()), Pings.NOBODY)),
                command("twentyone resign", input -> newBoard(input, games.resign(input.request()))),
                button(Action.COUNT, this::tap),
                button(
                        Action.COMPUTER_STARTS,
                        (input, id) -> Reply.sameBoard(games.letComputerStart(input.request(), id.subject()))),
                button(Action.RESIGN, this::askToResign),
                button(Action.CONFIRM_RESIGN, this::resign));
    }

    private Reply count(Input input) {
        try {
            return newBoard(
                    input, games.count(input.request(), input.string(NUMBERS), session -> alsoInView(input, session)));
        } catch (Refusal refusal) {
            Optional<LocalDate> puzzle = refusal.reason() == Reason.NO_GAME
                    ? puzzles.unfinished(input.member()).map(Puzzle::date)
                    : Optional.empty();
            return new Reply.Private(PuzzleView.useButtons(puzzle.orElseThrow(() -> refusal), input.text()));
        }
    }

    /** Their puzzle, and this game as it was before a move that no board has shown. */
    private Stream<Game> alsoInView(Input input, Session session) {
        Stream<Game> puzzle = puzzles.unfinished(input.member()).stream()
                .map(open -> open.tryAgain().orElse(open).game());
        return boards.hasShown(session)
                ? puzzle
                : Stream.concat(puzzle, Stream.of(session.game().beforeLatestCalls(session.callsInAMove())));
    }

    /** An edit pings nobody, so after a long wait between people the tap gets a new board. */
    private Reply tap(Input input, ButtonId id) {
        Change move = games.tap(input.request(), id.subject(), id.ply(), id.amount());
        return Schedule.needsPing(move.session(), move.waited())
                ? newBoard(input, move.session())
                : Reply.sameBoard(move.session());
    }

    private Reply askToResign(Input input, ButtonId id) {
        return new Reply.Private(NoticeView.askToResign(games.ownGame(input.request(), id.subject()), input.text()));
    }

    /** The answer takes the question's place, so that its button cannot be tapped again. */
    private Reply resign(Input input, ButtonId id) {
        try {
            Session session = games.resign(input.request(), id.subject());
            return new Reply.EditThenPost(
                    NoticeView.draw(input.text().get("done.resign")), session, Pings.after(session, input.member()));
        } catch (Refusal refusal) {
            if (refusal.reason() != Reason.GAME_OVER) {
                throw refusal;
            }
            return new Reply.Edit(NoticeView.draw(input.text().get("done.resign_late")));
        }
    }

    private static Reply newBoard(Input input, Session session) {
        return Reply.newBoard(session, Pings.after(session, input.member()));
    }
}
