package twentyone.discord.command;

import static twentyone.discord.command.Handler.button;
import static twentyone.discord.command.Handler.command;

import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Supplier;
import twentyone.discord.delivery.Reply;
import twentyone.discord.view.Action;
import twentyone.discord.view.ButtonId;
import twentyone.discord.view.NoticeView;
import twentyone.discord.view.ReviewView;
import twentyone.service.GameService;
import twentyone.session.Session;
import twentyone.text.Advice;
import twentyone.text.Text;

/** The home card, hints and reviews. */
record HelpCommands(GameService games, HomeCard card) {
    @Inject
    HelpCommands {}

    List<Handler> handlers(Supplier<List<String>> commandNames) {
        return List.of(
                command("twentyone hint", input -> hint(input, games.hint(input.request()))),
                command("twentyone help", input -> new Reply.Private(card.draw(input, List.of()))),
                button(Action.COMMANDS, (input, id) -> new Reply.Edit(card.draw(input, commandNames.get()))),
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

    private Reply review(Input input, ButtonId id) {
        return new Reply.Private(ReviewView.draw(games.finished(input.request(), id.subject()), input.text()));
    }
}
