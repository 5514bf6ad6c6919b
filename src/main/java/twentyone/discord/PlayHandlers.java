package twentyone.discord;

import jakarta.inject.Inject;
import java.util.List;
import twentyone.session.GameService;
import twentyone.session.Session;

/** Starting a game against the computer, and playing any game. */
final class PlayHandlers {
    private final GameService games;

    @Inject
    PlayHandlers(GameService games) {
        this.games = games;
    }

    void addTo(Routes routes) {
        routes.command("twentyone start", this::start, Option.withHouseRules(Option.FIRST, Option.LEVEL));
        routes.command("count", this::count, Option.NUMBERS);
        routes.command("twentyone board", input -> Reply.post(games.repost(input.request()), List.of()));
        routes.command("twentyone resign", input -> Reply.postAfter(games.resign(input.request()), input.member()));
        routes.button(
                Action.COUNT,
                (input, id) -> Reply.edit(games.press(input.request(), id.subject(), id.ply(), id.amount())));
        routes.button(
                Action.COMPUTER_STARTS,
                (input, id) -> Reply.edit(games.letComputerStart(input.request(), id.subject())));
        routes.button(Action.RESIGN, this::askToResign);
        routes.button(
                Action.CONFIRM_RESIGN,
                (input, id) -> Reply.postAfter(games.resign(input.request(), id.subject()), input.member()));

        routes.button(Action.EASIER, (input, id) -> Reply.post(games.easier(input.request(), id.subject()), List.of()));
    }

    private Reply start(Input input) {
        boolean computerFirst = input.string(Option.FIRST).equals("computer");
        return Reply.post(games.start(input.request(), input.choices(), computerFirst), List.of());
    }

    private Reply count(Input input) {
        return Reply.postAfter(games.count(input.request(), input.string(Option.NUMBERS)), input.member());
    }

    private Reply askToResign(Input input, ButtonId id) {
        Session session = games.ownGame(input.request(), id.subject());
        return Reply.privately(
                input.text().get("confirm.resign"), Action.CONFIRM_RESIGN.button(session.id(), input.text()));
    }
}
