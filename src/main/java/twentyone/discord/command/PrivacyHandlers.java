package twentyone.discord.command;

import jakarta.inject.Inject;
import twentyone.discord.delivery.BoardPoster;
import twentyone.discord.delivery.Reply;
import twentyone.discord.view.Action;
import twentyone.discord.view.NoticeView;
import twentyone.session.Privacy;

/** A member's right to be forgotten. */
final class PrivacyHandlers {
    private final Privacy privacy;
    private final BoardPoster poster;

    @Inject
    PrivacyHandlers(Privacy privacy, BoardPoster poster) {
        this.privacy = privacy;
        this.poster = poster;
    }

    void addTo(CommandTable table) {
        table.command("twentyone forget", input -> Reply.privately(NoticeView.askToForget(input.text())));
        table.button(Action.CONFIRM_FORGET, (input, id) -> forget(input));
    }

    private Reply forget(Input input) {
        privacy.forget(input.member(), poster::announce);
        return Reply.inPlace(NoticeView.draw(input.text().get("done.forget")));
    }
}
