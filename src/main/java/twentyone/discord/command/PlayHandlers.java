package twentyone.discord.command;

import jakarta.inject.Inject;
import twentyone.discord.delivery.Reply;
import twentyone.discord.view.Action;
import twentyone.discord.view.ButtonId;
import twentyone.discord.view.NoticeView;
import twentyone.discord.view.Pings;
import twentyone.session.GameService;
import twentyone.session.Session;
import twentyone.session.Tap;

/** Starting a game against the computer, and playing any game. */
final class PlayHandlers {
    private final GameService games;

    @Inject
    PlayHandlers(GameService games) {
        this.games = games;
    }

    void addTo(CommandTable table) {
        table.command(
                "twentyone start",
                this::start,
                CommandOption.withHouseRules(CommandOption.FIRST, CommandOption.LEVEL, CommandOption.STARS));
        table.command("count", this::count, CommandOption.NUMBERS);
        table.command("twentyone board", input -> Reply.newBoard(games.repost(input.request()), Pings.NOBODY));
        table.command("twentyone resign", input -> boardAfter(input, games.resign(input.request())));
        table.button(Action.COUNT, this::press);
        table.button(
                Action.COMPUTER_STARTS,
                (input, id) -> Reply.sameBoard(games.letComputerStart(input.request(), id.subject())));
        table.button(Action.RESIGN, this::askToResign);
        table.button(
                Action.CONFIRM_RESIGN, (input, id) -> boardAfter(input, games.resign(input.request(), id.subject())));

        table.button(
                Action.EASIER,
                (input, id) -> Reply.newBoard(games.easier(input.request(), id.subject()), Pings.NOBODY));
        table.button(
                Action.PLAY_STARS,
                (input, id) -> Reply.newBoard(games.playStars(input.request(), id.subject()), Pings.NOBODY));
    }

    private Reply start(Input input) {
        boolean computerFirst = input.string(CommandOption.FIRST).equals("computer");
        return Reply.newBoard(games.start(input.request(), input.choices(), computerFirst), Pings.NOBODY);
    }

    private Reply count(Input input) {
        return boardAfter(input, games.count(input.request(), input.string(CommandOption.NUMBERS)));
    }

    /** An edit pings nobody, so it only does while the others are still watching. */
    private Reply press(Input input, ButtonId id) {
        Tap tap = games.tap(input.request(), id.subject(), id.ply(), id.amount());
        return tap.wasSlow() ? boardAfter(input, tap.session()) : Reply.sameBoard(tap.session());
    }

    private Reply askToResign(Input input, ButtonId id) {
        return Reply.privately(NoticeView.askToResign(games.ownGame(input.request(), id.subject()), input.text()));
    }

    private static Reply boardAfter(Input input, Session session) {
        return Reply.newBoard(session, Pings.after(session, input.member()));
    }
}
