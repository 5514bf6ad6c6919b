package twentyone.discord.command;

import java.util.Arrays;
import net.dv8tion.jda.api.interactions.commands.Command;

/** The commands that are registered with Discord. Each handler of a command is one of them, or a subcommand of one. */
enum TopCommand {
    GAME(Command.Type.SLASH, "twentyone"),
    COUNT(Command.Type.SLASH, "count"),
    ADMIN(Command.Type.SLASH, "twentyone-admin"),
    CHALLENGE(Command.Type.USER, "Challenge to 21");

    final Command.Type type;
    final String title;

    TopCommand(Command.Type type, String title) {
        this.type = type;
        this.title = title;
    }

    /** The one that a full name such as {@code twentyone start} belongs to. */
    static TopCommand of(String fullName) {
        return Arrays.stream(values())
                .filter(top -> (fullName + " ").startsWith(top.title + " "))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(fullName + " needs a constant in TopCommand"));
    }
}
