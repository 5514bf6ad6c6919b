package twentyone.discord.command;

import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.interactions.commands.CommandInteraction;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.discord.delivery.Reply;
import twentyone.discord.runtime.Failures;
import twentyone.discord.view.NoticeView;

/** Answers a command or a button that is not in the table. */
final class UnknownInput {
    private static final Logger LOG = LoggerFactory.getLogger(UnknownInput.class);

    private UnknownInput() {}

    static Reply answer(Input input) {
        Guild server = input.event().getGuild();
        // Ours are all global, so a server's own commands are those of the application's earlier bot.
        if (input.event() instanceof CommandInteraction command
                && command.isGuildCommand()
                && server != null
                && !server.isDetached()) {
            server.updateCommands()
                    .queue(
                            none -> LOG.info(
                                    "Removed the commands that an earlier bot left in server {}", server.getId()),
                            failure -> LOG.warn(
                                    "An earlier bot's commands stay in server {}: {}",
                                    server.getId(),
                                    Failures.describe(failure)));
            return new Reply.Private(NoticeView.draw(input.text().get("fault.leftover")));
        }
        return new Reply.Private(NoticeView.draw(input.text().get("fault.unknown")));
    }
}
