package twentyone.discord.command;

import jakarta.inject.Inject;
import java.util.List;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.interactions.commands.Command;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.discord.delivery.CommandMentions;
import twentyone.discord.runtime.FailureLog;
import twentyone.setup.Shell;

/** Registers our commands one by one. Replacing the whole list would delete the application's other commands. */
public record Registration(CommandTable table, CommandMentions mentions, FailureLog log) {
    private static final Logger LOG = LoggerFactory.getLogger(Registration.class);

    @Inject
    public Registration {}

    /** Blocks. Discord refuses commands {@code forUsers} unless the application allows user installs. */
    public List<Command> register(JDA jda, boolean forUsers) {
        List<Command> before = jda.retrieveCommands().complete();
        mentions.learn(before);
        List<Command> ours = CommandDefinitions.of(table, forUsers).stream()
                .map(command -> register(jda, command, before))
                .toList();
        mentions.learn(ours);
        List<String> others = before.stream()
                .filter(command -> ForeignCommands.isForeign(command.getType(), command.getName()))
                .map(command -> ForeignCommands.label(command.getType(), command.getName()))
                .toList();
        if (!others.isEmpty()) {
            LOG.warn(
                    "This application also has commands that are not twentyone's: {}. They are left alone. To remove them, run: "
                            + Shell.program() + " remove-commands",
                    String.join(", ", others));
        }
        return ours;
    }

    /** Discord has been known to refuse commands that it already has. Those still work. */
    private Command register(JDA jda, CommandData command, List<Command> before) {
        try {
            return jda.upsertCommand(command).complete();
        } catch (ErrorResponseException e) {
            Command old = before.stream()
                    .filter(there -> e.getResponse().code / 100 == 4
                            && there.getType() == command.getType()
                            && there.getName().equals(command.getName()))
                    .findAny()
                    .orElseThrow(() -> e);
            log.warn("Discord refused to update the commands, so they stay as they were until the next start", e);
            return old;
        }
    }

    /** Learns the commands' ids in a process that does not register them. They may not be registered yet. */
    public void lookUp(JDA jda) {
        jda.retrieveCommands().queue(mentions::learn, failure -> log.warn("The commands' ids are not known", failure));
    }
}
