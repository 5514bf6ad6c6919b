package twentyone.discord.command;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import net.dv8tion.jda.api.interactions.commands.Command;
import net.dv8tion.jda.api.utils.data.DataObject;
import twentyone.discord.connection.DiscordApi;
import twentyone.setup.Backoff;

/** The commands that another bot has registered for the same application. */
public final class ForeignCommands {

    private ForeignCommands() {}

    /** Removes the global ones, or those of one server, where none are ours. Passes each name to {@code removed}. */
    public static void remove(DiscordApi api, Optional<Long> server, Consumer<String> removed)
            throws InterruptedException {
        String path = "applications/" + api.installs().application()
                + server.map(id -> "/guilds/" + id).orElse("") + "/commands";
        for (DataObject command : api.list(path)) {
            Command.Type type = Command.Type.fromId(command.getInt("type", 1));
            String name = command.getString("name");
            if (server.isPresent() || isForeign(type, name)) {
                // Discord only allows a few of these at a time.
                removed.accept(Backoff.retry(() -> {
                    api.delete(path + "/" + command.getString("id"));
                    return label(type, name);
                }));
            }
        }
    }

    /** JDA has no type for the entry point of an Activity, which belongs to no bot, and must stay. */
    static boolean isForeign(Command.Type type, String name) {
        return type != Command.Type.UNKNOWN
                && Arrays.stream(TopCommand.values()).noneMatch(ours -> ours.type == type && ours.title.equals(name));
    }

    static String label(Command.Type type, String name) {
        return type == Command.Type.SLASH
                ? "/" + name
                : name + " (" + type.name().toLowerCase(Locale.ROOT) + " menu)";
    }
}
