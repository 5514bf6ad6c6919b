package twentyone.discord.command;

import static twentyone.discord.command.CommandOption.HOUR;
import static twentyone.discord.command.CommandOption.POST;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import twentyone.discord.delivery.Reply;
import twentyone.discord.view.NoticeView;
import twentyone.discord.view.SettingsView;
import twentyone.puzzle.DailyPosts;
import twentyone.puzzle.PostFailure;
import twentyone.text.Text;

/** Turns a server's daily post on and off. {@code DailyPoster} sends it. */
record DailyPostCommands(DailyPosts posts) {
    @Inject
    DailyPostCommands {}

    List<Handler> handlers() {
        return List.of(Handler.command(
                "twentyone-admin daily", input -> new Reply.Private(NoticeView.draw(set(input))), POST, HOUR));
    }

    private String set(Input input) {
        Text text = input.text();
        if (!input.isSet(POST)) {
            posts.turnOff(input.place().server());
            return SettingsView.dailyPost(Optional.empty(), text);
        }
        if (input.isFromOutside()) {
            return text.get("post.needs_bot");
        }
        if (input.botMayPost()) {
            return SettingsView.dailyPost(Optional.of(posts.turnOn(input.place(), input.number(HOUR))), text);
        }
        PostFailure noSend =
                input.event().getChannelType().isThread() ? PostFailure.NO_SEND_IN_THREADS : PostFailure.NO_SEND;
        return text.get("post.refused", text.get(input.botMayView() ? noSend : PostFailure.NO_VIEW));
    }
}
