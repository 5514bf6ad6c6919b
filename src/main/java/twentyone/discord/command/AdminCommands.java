package twentyone.discord.command;

import static twentyone.discord.command.CommandOption.LANGUAGE;
import static twentyone.discord.command.CommandOption.LEVEL;
import static twentyone.discord.command.CommandOption.MAX;
import static twentyone.discord.command.CommandOption.MEMBER;
import static twentyone.discord.command.CommandOption.MISTAKES;
import static twentyone.discord.command.CommandOption.RESET;
import static twentyone.discord.command.CommandOption.SECONDS;
import static twentyone.discord.command.CommandOption.STARS;
import static twentyone.discord.command.CommandOption.TARGET;
import static twentyone.discord.command.Handler.button;
import static twentyone.discord.command.Handler.command;

import jakarta.inject.Inject;
import java.util.List;
import twentyone.discord.delivery.Boards;
import twentyone.discord.delivery.Reply;
import twentyone.discord.view.Action;
import twentyone.discord.view.ButtonId;
import twentyone.discord.view.NoticeView;
import twentyone.discord.view.Pings;
import twentyone.discord.view.SettingsView;
import twentyone.puzzle.DailyPosts;
import twentyone.puzzle.Shares;
import twentyone.service.GameService;
import twentyone.session.Session;
import twentyone.settings.Settings;

/** Moderation. Discord decides who may use it, because a check here would lock out roles that an owner has allowed. */
record AdminCommands(GameService games, Shares shares, Settings settings, DailyPosts posts, Boards boards) {

    @Inject
    AdminCommands {}

    List<Handler> handlers() {
        return List.of(
                command("twentyone-admin cancel", this::cancel, MEMBER),
                command("twentyone-admin clear", this::askToClear, MEMBER),
                command(
                        "twentyone-admin settings",
                        this::changeSettings,
                        STARS,
                        LEVEL,
                        TARGET,
                        MAX,
                        MISTAKES,
                        SECONDS,
                        LANGUAGE,
                        RESET),
                button(Action.CONFIRM_CLEAR, this::clear));
    }

    private Reply cancel(Input input) {
        long member = input.subject().orElseThrow().getIdLong();
        Session session = games.cancel(input.request(), member);
        games.cancelTheRest(input.place(), member).forEach(boards::announce);
        if (session.setup().isPrivate()) {
            // The admin may not see it either.
            boards.announce(session);
            return new Reply.Private(NoticeView.about(member, "done.cancel", input.text()));
        }
        return Reply.newBoard(session, Pings.after(session, input.member()));
    }

    /** The question is private, so only someone who may use the command ever sees its button. */
    private Reply askToClear(Input input) {
        return new Reply.Private(
                NoticeView.askToClear(input.subject().orElseThrow().getIdLong(), input.text()));
    }

    private Reply clear(Input input, ButtonId id) {
        shares.clear(input.place(), id.subject());
        return new Reply.Edit(NoticeView.about(id.subject(), "done.clear", input.text()));
    }

    private Reply changeSettings(Input input) {
        long server = input.place().server();
        settings.change(server, input.overrides(), input.isSet(RESET));
        return new Reply.Private(SettingsView.draw(settings.of(server), posts.of(server), input.text()));
    }
}
