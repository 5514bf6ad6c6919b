package twentyone.discord.command;

import static twentyone.discord.command.Handler.button;
import static twentyone.discord.command.Handler.command;

import jakarta.inject.Inject;
import java.util.List;
import twentyone.discord.delivery.BoardPoster;
import twentyone.discord.delivery.Reply;
import twentyone.discord.view.Action;
import twentyone.discord.view.NoticeView;
import twentyone.privacy.Privacy;

/** Lets a member erase their data. */
record PrivacyCommands(Privacy privacy, BoardPoster boards) {
    @Inject
    PrivacyCommands {}

    List<Handler> handlers() {
        return List.of(
                command("twentyone forget", input -> Reply.privately(NoticeView.askToForget(input.text()))),
                button(Action.CONFIRM_FORGET, (input, id) -> forget(input)));
    }

    private Reply forget(Input input) {
        privacy.forget(input.member(), boards::announce);
        return Reply.inPlace(NoticeView.draw(input.text().get("done.forget")));
    }
}
