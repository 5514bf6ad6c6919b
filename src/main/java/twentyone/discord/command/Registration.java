package twentyone.discord.command;

import jakarta.inject.Inject;
import java.util.List;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.interactions.commands.Command;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.discord.delivery.CommandMentions;
import twentyone.discord.runtime.FailureLog;

/** Registers our commands one by one. Replacing the whole list would delete the application's other commands. */
public record Registration(CommandTable table, CommandMentions mentions, FailureLog log) {
    private static final Logger LOG = LoggerFactory.getLogger(Registration.class);

    @Inject
    public Registration {}

    /** Blocks. Discord refuses commands {@code forUsers} unless the application allows user installs. */
    public List<Command> register(JDA jda, boolean forUsers) {
        List<Command> ours = CommandDefinitions.of(table, forUsers).stream()
                .map(command -> jda.upsertCommand(command).complete())
                .toList();
        mentions.learn(ours);
        List<String> others = jda.retrieveCommands().complete().stream()
                .filter(command -> ForeignCommands.isForeign(command.getType(), command.getName()))
                .map(command -> ForeignCommands.label(command.getType(), command.getName()))
                .toList();
        if (!others.isEmpty()) {
            LOG.warn(
                    "This application also has commands that are not twentyone's: {}. They are left alone. To remove them, run: twentyone remove-commands",
                    String.join(", ", others));
        }
        return ours;
    }

    /** Learns the commands' ids in a process that does not register them. They may not be registered yet. */
    public void lookUp(JDA jda) {
        jda.retrieveCommands().queue(mentions::learn, failure -> log.warn("The commands' ids are not known", failure));
    }
}
