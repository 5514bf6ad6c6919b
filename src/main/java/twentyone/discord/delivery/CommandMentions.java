package twentyone.discord.delivery;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.dv8tion.jda.api.interactions.commands.Command;
import twentyone.discord.view.Draft;

/**
 * Makes the commands that a message names tappable. Until their ids are known, they stay as plain text.
 *
 * <p>Concurrency: the ids are an immutable map in a volatile field, which is replaced as a whole.
 */
@Singleton
public final class CommandMentions {
    /** As in {@code `/twentyone start`} and {@code `/count 5`}. */
    private static final Pattern COMMAND = Pattern.compile("`/(([a-z-]+)(?: [a-z]+)?)( \\d+)?`");

    private volatile Map<String, String> ids = Map.of();

    @Inject
    CommandMentions() {}

    public void learn(List<Command> commands) {
        ids = commands.stream()
                .filter(command -> command.getType() == Command.Type.SLASH)
                .collect(Collectors.toMap(Command::getName, Command::getId));
    }

    Draft link(Draft message) {
        String content = message.content();
        return content.contains("`/")
                ? message.withContent(COMMAND.matcher(content).replaceAll(this::mention))
                : message;
    }

    private String mention(MatchResult command) {
        String id = ids.get(command.group(2));
        return id == null ? "$0" : "</$1:" + id + ">$3";
    }
}
