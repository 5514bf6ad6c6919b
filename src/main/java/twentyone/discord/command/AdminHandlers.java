package twentyone.discord.command;

import jakarta.inject.Inject;
import twentyone.discord.delivery.Reply;
import twentyone.discord.view.Action;
import twentyone.discord.view.ButtonId;
import twentyone.discord.view.NoticeView;
import twentyone.discord.view.Pings;
import twentyone.discord.view.SettingsView;
import twentyone.session.GameService;
import twentyone.session.Records;
import twentyone.session.Session;

/** Moderation. Discord decides who may use it: a check here would shut out the roles that an owner hands it to. */
final class AdminHandlers {
    private final GameService games;
    private final Records records;

    @Inject
    AdminHandlers(GameService games, Records records) {
        this.games = games;
        this.records = records;
    }

    void addTo(CommandTable table) {
        table.command("twentyone-admin cancel", this::cancel, CommandOption.MEMBER);
        table.command("twentyone-admin clear", this::askToClear, CommandOption.MEMBER);
        table.command(
                "twentyone-admin settings",
                this::settings,
                CommandOption.STARS,
                CommandOption.LEVEL,
                CommandOption.TARGET,
                CommandOption.MAX,
                CommandOption.MISTAKES,
                CommandOption.SECONDS,
                CommandOption.LANGUAGE,
                CommandOption.RESET);
        table.button(Action.CONFIRM_CLEAR, this::clear);
    }

    private Reply cancel(Input input) {
        Session session =
                games.cancel(input.request(), input.subject().orElseThrow().getIdLong());
        return Reply.newBoard(session, Pings.after(session, input.member()));
    }

    /** The question is private, so its button is only ever in the hands of someone who may use the command. */
    private Reply askToClear(Input input) {
        return Reply.privately(
                NoticeView.askToClear(input.subject().orElseThrow().getIdLong(), input.text()));
    }

    private Reply clear(Input input, ButtonId id) {
        records.clearPoints(input.place(), id.subject());
        return Reply.inPlace(NoticeView.cleared(id.subject(), input.text()));
    }

    private Reply settings(Input input) {
        records.changeSettings(input.place(), input.overrides(), input.isSet(CommandOption.RESET));
        return Reply.privately(SettingsView.draw(games.defaults(input.place()), input.text()));
    }
}
