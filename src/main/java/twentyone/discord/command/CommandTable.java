package twentyone.discord.command;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import twentyone.discord.delivery.Reply;
import twentyone.discord.view.ButtonId;
import twentyone.discord.view.NoticeView;

/** All commands and buttons. Registration and {@code help} list the commands in this order. */
@Singleton
public final class CommandTable {
    private static final Handler UNKNOWN = Handler.command(
            "", input -> new Reply.Private(NoticeView.draw(input.text().get("fault.unknown"))));

    private final Map<String, Handler> byName = new LinkedHashMap<>();

    @Inject
    CommandTable(
            SoloCommands solo,
            PlayCommands play,
            PuzzleCommands puzzle,
            InvitationCommands invitations,
            RecordCommands records,
            HelpCommands help,
            PrivacyCommands privacy,
            AdminCommands admin,
            DailyPostCommands dailyPost) {
        Stream.of(
                        solo.handlers(),
                        play.handlers(),
                        puzzle.handlers(),
                        invitations.handlers(),
                        records.handlers(),
                        help.handlers(this::commandsForEveryone),
                        privacy.handlers(),
                        admin.handlers(),
                        dailyPost.handlers())
                .flatMap(List::stream)
                .forEach(handler -> byName.put(handler.name(), handler));
    }

    public Handler forCommand(String fullName) {
        return byName.getOrDefault(fullName, UNKNOWN);
    }

    public Handler forButton(String customId) {
        return ButtonId.parse(customId)
                .map(id -> byName.get(id.action().name()))
                .orElse(UNKNOWN);
    }

    List<Handler> commands() {
        return byName.values().stream().filter(handler -> !handler.isButton()).toList();
    }

    private List<String> commandsForEveryone() {
        return commands().stream()
                .map(Handler::name)
                .filter(name -> EnumSet.of(TopCommand.GAME, TopCommand.COUNT).contains(TopCommand.of(name)))
                .toList();
    }
}
