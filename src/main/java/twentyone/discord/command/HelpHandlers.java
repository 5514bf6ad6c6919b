package twentyone.discord.command;

import jakarta.inject.Inject;
import java.util.List;
import twentyone.discord.delivery.Reply;
import twentyone.discord.view.Action;
import twentyone.discord.view.ButtonId;
import twentyone.discord.view.HelpView;
import twentyone.discord.view.NoticeView;
import twentyone.discord.view.ReviewView;
import twentyone.session.GameService;
import twentyone.session.Session;
import twentyone.text.Advice;

/** Explaining the game, and teaching its trick. */
final class HelpHandlers {
    private final GameService games;

    @Inject
    HelpHandlers(GameService games) {
        this.games = games;
    }

    void addTo(CommandTable table) {
        table.command("twentyone hint", input -> hint(input, games.hint(input.request())));
        table.button(Action.HINT, (input, id) -> hint(input, games.hint(input.request(), id.subject())));
        table.command("twentyone help", input -> help(input, table));
        table.button(Action.REVIEW, this::review);
    }

    private static Reply hint(Input input, Session session) {
        return Reply.privately(NoticeView.draw(Advice.hint(session.game(), input.text())));
    }

    private Reply review(Input input, ButtonId id) {
        return Reply.privately(ReviewView.draw(games.finished(input.request(), id.subject()), input.text()));
    }

    private Reply help(Input input, CommandTable table) {
        List<String> commands = table.slashCommands().stream()
                .map(CommandTable.Entry::name)
                .filter(name -> !name.startsWith(CommandTable.ADMIN))
                .toList();
        return Reply.privately(HelpView.draw(games.defaults(input.place()), commands, input.text()));
    }
}
