package twentyone.discord.command;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import twentyone.discord.delivery.Reply;
import twentyone.discord.view.Action;
import twentyone.discord.view.ButtonId;

/** The table of all commands and buttons. Handlers add themselves, and registration and help are read from it. */
public final class CommandTable {
    /** The entry in a member's menu. Unlike slash commands, it has no description. */
    static final String CHALLENGE_MENU = "Challenge to 21";

    static final String ADMIN = "twentyone-admin";

    private static final Handler UNKNOWN = Handler.onLane(UnknownInput::answer);

    /** A command by its full name, such as {@code twentyone start}. */
    record Entry(String name, List<CommandOption> options, Handler handler) {}

    private final Map<String, Entry> commands = new LinkedHashMap<>();
    private final Map<Action, BiFunction<Input, ButtonId, Reply>> buttons = new EnumMap<>(Action.class);

    public Handler forCommand(String fullName) {
        Entry command = commands.get(fullName);
        return command == null ? UNKNOWN : command.handler();
    }

    public Handler forButton(String customId) {
        return ButtonId.parse(customId)
                .map(id -> Handler.onLane(
                        input -> requireNonNull(buttons.get(id.action())).apply(input, id)))
                .orElse(UNKNOWN);
    }

    void command(String name, Function<Input, Reply> reply, CommandOption... options) {
        commands.put(name, new Entry(name, List.of(options), Handler.onLane(reply)));
    }

    void report(String name, Function<Input, CompletableFuture<Reply>> reply, CommandOption... options) {
        commands.put(name, new Entry(name, List.of(options), new Handler(reply, true)));
    }

    void button(Action action, BiFunction<Input, ButtonId, Reply> reply) {
        buttons.put(action, reply);
    }

    List<Entry> slashCommands() {
        return commands.values().stream()
                .filter(command -> !command.name().equals(CHALLENGE_MENU))
                .toList();
    }
}
