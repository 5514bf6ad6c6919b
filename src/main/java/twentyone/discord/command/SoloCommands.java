package twentyone.discord.command;

import static twentyone.discord.command.CommandOption.FIRST;
import static twentyone.discord.command.CommandOption.LEVEL;
import static twentyone.discord.command.CommandOption.STARS;
import static twentyone.discord.command.CommandOption.withHouseRules;
import static twentyone.discord.command.Handler.button;
import static twentyone.discord.command.Handler.command;

import jakarta.inject.Inject;
import java.util.List;
import java.util.function.BiFunction;
import twentyone.discord.delivery.Boards;
import twentyone.discord.delivery.Reply;
import twentyone.discord.view.Action;
import twentyone.discord.view.ButtonId;
import twentyone.discord.view.Pings;
import twentyone.game.Level;
import twentyone.service.GameService;
import twentyone.service.SoloService;
import twentyone.session.Request;
import twentyone.session.Session;

/** Starting a game against the computer. One from the card is private, and so is whatever follows it. */
record SoloCommands(SoloService solo, GameService games, Boards boards) {
    @Inject
    SoloCommands {}

    List<Handler> handlers() {
        return List.of(
                command("twentyone start", this::start, withHouseRules(FIRST, LEVEL, STARS)),
                button(
                        Action.HOME_PLAY,
                        (input, id) -> show(boards.announceDisplaced(solo.climb(input.request(), false)))),
                button(
                        Action.HOME_STARS,
                        (input, id) -> show(boards.announceDisplaced(solo.climb(input.request(), true)))),
                follows(
                        Action.GO_SECOND,
                        (request, old) -> boards.announceDisplaced(solo.startOverSecond(request, old))),
                follows(Action.EASIER, (request, old) -> solo.changeLevel(request, old, Level::easier)),
                follows(Action.HARDER, (request, old) -> solo.changeLevel(request, old, Level::harder)),
                follows(Action.PLAY_STARS, solo::playStars));
    }

    Reply start(Input input) {
        return show(
                solo.start(input.request(), input.choices(), input.string(FIRST).equals("computer")));
    }

    Reply rematch(Input input, ButtonId id) {
        return follow(input, id, solo::rematch);
    }

    private Handler follows(Action action, BiFunction<Request, Long, Session> next) {
        return button(action, (input, id) -> follow(input, id, next));
    }

    private Reply follow(Input input, ButtonId id, BiFunction<Request, Long, Session> next) {
        if (games.find(input.place(), id.subject())
                .filter(old -> old.setup().isPrivate())
                .isEmpty()) {
            input.requireRightToSend();
        }
        return show(next.apply(input.request(), id.subject()));
    }

    /** A private game takes the place of the message that was tapped. */
    private static Reply show(Session game) {
        return game.setup().isPrivate() ? Reply.sameBoard(game) : Reply.newBoard(game, Pings.NOBODY);
    }
}
