package twentyone.discord.command;

import static twentyone.discord.command.Handler.button;
import static twentyone.discord.command.Handler.command;

import jakarta.inject.Inject;
import java.util.List;
import java.util.function.BooleanSupplier;
import twentyone.discord.delivery.Boards;
import twentyone.discord.delivery.Reply;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.view.Action;
import twentyone.discord.view.Draft;
import twentyone.discord.view.NoticeView;
import twentyone.privacy.Privacy;

/** Lets a member erase their data. */
record PrivacyCommands(Privacy privacy, Boards boards, Lanes lanes) {
    @Inject
    PrivacyCommands {}

    List<Handler> handlers() {
        return List.of(
                command("twentyone forget", input -> new Reply.Private(NoticeView.askToForget(input.text()))),
                button(Action.CONFIRM_FORGET, (input, id) -> forget(input)));
    }

    private Reply forget(Input input) {
        BooleanSupplier step = () -> privacy.forget(input.member(), boards::announce);
        Draft done = NoticeView.draw(input.text().get("done.forget"));
        return step.getAsBoolean()
                ? new Reply.Edit(done)
                : new Reply.Pending(
                        NoticeView.draw(input.text().get("pending.forget")),
                        lanes.repeat(input.place(), step).thenApply(erased -> done));
    }
}
