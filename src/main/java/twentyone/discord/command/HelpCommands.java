package twentyone.discord.command;

import static twentyone.discord.command.Handler.button;
import static twentyone.discord.command.Handler.command;

import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Supplier;
import twentyone.discord.delivery.Reply;
import twentyone.discord.view.Action;
import twentyone.discord.view.ButtonId;
import twentyone.discord.view.Draft;
import twentyone.discord.view.HelpView;
import twentyone.discord.view.NoticeView;
import twentyone.discord.view.ReviewView;
import twentyone.puzzle.DailyPosts;
import twentyone.service.GameService;
import twentyone.session.Session;
import twentyone.settings.Settings;
import twentyone.text.Advice;
import twentyone.text.Text;

/** The home card, hints and reviews. */
record HelpCommands(GameService games, Settings settings, DailyPosts posts) {
    @Inject
    HelpCommands {}

    List<Handler> handlers(Supplier<List<String>> commandNames) {
        return List.of(
                command("twentyone hint", input -> hint(input, games.hint(input.request()))),
                command("twentyone help", input -> new Reply.Private(home(input, List.of()))),
                button(Action.COMMANDS, (input, id) -> new Reply.Edit(home(input, commandNames.get()))),
                button(Action.HINT, (input, id) -> hint(input, games.hint(input.request(), id.subject()))),
                button(Action.REVIEW, this::review));
    }

    private static Reply hint(Input input, Session session) {
        Text text = input.text();
        boolean shouldGoSecond = session.isUnwinnable() && session.seatOf(input.member()) == 0;
        return new Reply.Private(
                shouldGoSecond
                        ? NoticeView.offerSecondSeat(session, text)
                        : NoticeView.draw(Advice.hint(session, text)));
    }

    private Draft home(Input input, List<String> commandNames) {
        boolean couldHavePost = input.managesServer()
                && !input.isFromOutside()
                && posts.of(input.place().server()).isEmpty();
        return HelpView.draw(
                settings.of(input.place().server()),
                input.request().isAlone(),
                commandNames,
                couldHavePost ? List.of("help.post") : List.of(),
                input.text());
    }

    private Reply review(Input input, ButtonId id) {
        return new Reply.Private(ReviewView.draw(games.finished(input.request(), id.subject()), input.text()));
    }
}
