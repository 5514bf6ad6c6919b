package twentyone.discord;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.interactions.commands.CommandInteraction;

/** The table of all commands and buttons. Handlers add themselves, and registration and help are read from it. */
final class Routes {
    /** The entry in a member's menu. Unlike slash commands, it has no description. */
    static final String CHALLENGE_MENU = "Challenge to 21";

    static final String ADMIN = "twentyone-admin";

    /** A command by its full name, such as {@code twentyone start}. */
    record Command(String name, List<Option> options, Function<Input, Reply> handler, boolean isReport) {}

    private final Map<String, Command> commands = new LinkedHashMap<>();
    private final Map<Action, BiFunction<Input, ButtonId, Reply>> buttons = new EnumMap<>(Action.class);

    void command(String name, Function<Input, Reply> handler, Option... options) {
        commands.put(name, new Command(name, List.of(options), handler, false));
    }

    /** A command that changes nothing and may be slow, so it runs beside the lanes and holds up no move. */
    void report(String name, Function<Input, Reply> handler, Option... options) {
        commands.put(name, new Command(name, List.of(options), handler, true));
    }

    boolean isReport(Input input) {
        return find(input).filter(Command::isReport).isPresent();
    }

    void button(Action action, BiFunction<Input, ButtonId, Reply> handler) {
        buttons.put(action, handler);
    }

    List<Command> slashCommands() {
        return commands.values().stream()
                .filter(command -> !command.name().equals(CHALLENGE_MENU))
                .toList();
    }

    Reply handle(Input input) {
        Optional<Reply> reply = input.event() instanceof ButtonInteractionEvent click
                ? ButtonId.parse(click.getComponentId())
                        .map(id -> requireNonNull(buttons.get(id.action())).apply(input, id))
                : find(input).map(command -> command.handler().apply(input));
        return reply.orElseGet(() -> Reply.privately(input.text().get("fault.unknown")));
    }

    private Optional<Command> find(Input input) {
        return input.event() instanceof CommandInteraction command
                ? Optional.ofNullable(commands.get(command.getFullCommandName()))
                : Optional.empty();
    }
}
