package twentyone.discord.command;

import jakarta.inject.Inject;
import java.util.List;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.interactions.commands.Command;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import twentyone.discord.delivery.CommandMentions;
import twentyone.discord.runtime.FailureLog;

/** Tells Discord the commands, and removes any that an earlier bot of the application has left. */
public final class Registration {
    /** A bulk update would remove the command that starts the application's Activity. */
    private static final int ENTRY_POINT_MISSING = 50240;

    private final CommandTable table;
    private final CommandMentions mentions;
    private final FailureLog log;

    @Inject
    Registration(CommandTable table, CommandMentions mentions, FailureLog log) {
        this.table = table;
        this.mentions = mentions;
        this.log = log;
    }

    /** Blocks. Discord refuses commands {@code forUsers} unless the application allows user installs. */
    public List<Command> register(JDA jda, boolean forUsers) {
        List<Command> registered = replaceAll(jda, CommandDefinitions.of(table, forUsers));
        mentions.learn(registered);
        return registered;
    }

    /** Learns the commands' ids in a process that does not register them. They may not be registered yet. */
    public void lookUp(JDA jda) {
        jda.retrieveCommands().queue(mentions::learn, failure -> log.warn("The commands' ids are not known", failure));
    }

    private static List<Command> replaceAll(JDA jda, List<CommandData> commands) {
        try {
            return jda.updateCommands().addCommands(commands).complete();
        } catch (ErrorResponseException e) {
            if (e.getErrorCode() != ENTRY_POINT_MISSING) {
                throw e;
            }
            return registerOneByOne(jda, commands);
        }
    }

    private static List<Command> registerOneByOne(JDA jda, List<CommandData> commands) {
        List<Command> ours = commands.stream()
                .map(command -> jda.upsertCommand(command).complete())
                .toList();
        // JDA knows no type for an entry point.
        jda.retrieveCommands().complete().stream()
                .filter(command -> command.getType() != Command.Type.UNKNOWN && !ours.contains(command))
                .forEach(command -> jda.deleteCommandById(command.getIdLong()).complete());
        return ours;
    }
}
