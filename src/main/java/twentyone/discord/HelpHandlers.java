package twentyone.discord;

import static java.util.stream.Collectors.joining;

import jakarta.inject.Inject;
import twentyone.game.Rules;
import twentyone.text.Text;

/** Explaining the game. */
final class HelpHandlers {
    @Inject
    HelpHandlers() {}

    void addTo(Routes routes) {
        routes.command("twentyone help", input -> help(input, routes));
    }

    private Reply help(Input input, Routes routes) {
        Text text = input.text();
        String commands = routes.slashCommands().stream()
                .filter(command -> !command.name().startsWith(Routes.ADMIN))
                .map(command -> "`/" + command.name() + "` · " + text.get(CommandDefinitions.key(command.name())))
                .collect(joining("\n"));
        return Reply.privately(text.get("help.rules", Rules.PLAIN.max(), Rules.PLAIN.target()) + "\n\n" + commands);
    }
}
