package twentyone.discord;

import static java.util.stream.Collectors.joining;

import jakarta.inject.Inject;
import twentyone.game.Game;
import twentyone.session.Defaults;
import twentyone.session.GameService;
import twentyone.text.Text;

/** Explaining the game, and teaching its trick. */
final class HelpHandlers {
    private final GameService games;

    @Inject
    HelpHandlers(GameService games) {
        this.games = games;
    }

    void addTo(Routes routes) {
        routes.command("twentyone hint", this::hint);
        routes.command("twentyone help", input -> help(input, routes));
        routes.button(
                Action.REVIEW,
                (input, id) ->
                        Reply.privately(ReviewView.draw(games.finished(input.request(), id.subject()), input.text())));
    }

    private Reply hint(Input input) {
        Game game = games.hint(input.request()).game();
        Text text = input.text();
        return Reply.privately(
                game.winningCall()
                                .map(call -> text.get("hint.call", call.numbers()))
                                .orElse(text.get("hint.none")) + "\n"
                        + text.get(
                                "hint.why",
                                game.rules().winningStops(game.count()),
                                game.rules().max() + 1,
                                game.rules().target()));
    }

    private Reply help(Input input, Routes routes) {
        Text text = input.text();
        Defaults here = games.defaults(input.place());
        String commands = routes.slashCommands().stream()
                .filter(command -> !command.name().startsWith(Routes.ADMIN))
                .map(command -> "`/" + command.name() + "`\n-# " + text.get(CommandDefinitions.key(command.name())))
                .collect(joining("\n"));
        return Reply.privately(text.get("help.rules", here.max(), here.target()) + "\n\n" + text.get(here.mistakes())
                + " " + text.get("help.seconds", here.seconds()) + "\n\n" + commands);
    }
}
