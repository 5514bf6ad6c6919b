package twentyone.discord.command;

import static twentyone.discord.command.Handler.button;
import static twentyone.discord.command.Handler.command;

import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Supplier;
import twentyone.discord.delivery.Reply;
import twentyone.discord.view.Action;
import twentyone.discord.view.ButtonId;
import twentyone.discord.view.HelpView;
import twentyone.discord.view.NoticeView;
import twentyone.discord.view.ReviewView;
import twentyone.service.GameService;
import twentyone.session.Session;
import twentyone.settings.Settings;
import twentyone.text.Advice;

/** Help, hints and reviews. */
record HelpCommands(GameService games, Settings settings) {
    @Inject
    HelpCommands {}

    List<Handler> handlers(Supplier<List<String>> commandNames) {
        return List.of(
                command("twentyone hint", input -> hint(input, games.hint(input.request()))),
                command("twentyone help", input -> help(input, commandNames.get())),
                button(Action.HINT, (input, id) -> hint(input, games.hint(input.request(), id.subject()))),
                button(Action.REVIEW, this::review));
    }

    private static Reply hint(Input input, Session session) {
        return new Reply.Private(NoticeView.draw(Advice.hint(session.game(), input.text())));
    }

    private Reply help(Input input, List<String> commandNames) {
        return new Reply.Private(HelpView.draw(settings.of(input.place().server()), commandNames, input.text()));
    }

    private Reply review(Input input, ButtonId id) {
        return new Reply.Private(ReviewView.draw(games.finished(input.request(), id.subject()), input.text()));
    }
}
