package twentyone.discord;

import jakarta.inject.Inject;
import twentyone.session.Defaults;
import twentyone.session.GameService;
import twentyone.session.Records;

/** Moderation. Discord decides who may use it: a check here would shut out the roles that an owner hands it to. */
final class AdminHandlers {
    private final GameService games;
    private final Records records;

    @Inject
    AdminHandlers(GameService games, Records records) {
        this.games = games;
        this.records = records;
    }

    void addTo(Routes routes) {
        routes.command("twentyone-admin cancel", this::cancel, Option.MEMBER);
        routes.command("twentyone-admin clear", this::askToClear, Option.MEMBER);
        routes.command(
                "twentyone-admin settings",
                this::settings,
                Option.LEVEL,
                Option.TARGET,
                Option.MAX,
                Option.MISTAKES,
                Option.SECONDS,
                Option.LANGUAGE,
                Option.RESET);
        routes.button(Action.CONFIRM_CLEAR, this::clear);
    }

    private Reply cancel(Input input) {
        return Reply.postAfter(
                games.cancel(input.request(), input.subject().orElseThrow().getIdLong()), input.member());
    }

    /** The question is private, so its button is only ever in the hands of someone who may use the command. */
    private Reply askToClear(Input input) {
        long member = input.subject().orElseThrow().getIdLong();
        return Reply.privately(
                input.text().get("confirm.clear", Players.mention(member, input.text())),
                Action.CONFIRM_CLEAR.button(member, input.text()));
    }

    private Reply clear(Input input, ButtonId id) {
        records.clearPoints(input.place(), id.subject());
        return Reply.plain(
                Reply.Kind.EDIT, input.text().get("done.clear", Players.mention(id.subject(), input.text())));
    }

    private Reply settings(Input input) {
        records.changeSettings(input.place(), input.overrides(), input.isSet(Option.RESET));
        Defaults now = games.defaults(input.place());
        return Reply.privately(String.join(
                "\n",
                input.text().get("settings.title"),
                setting(Option.LEVEL, now.level()),
                setting(Option.TARGET, now.target()),
                setting(Option.MAX, now.max()),
                setting(Option.MISTAKES, now.mistakes()),
                setting(Option.SECONDS, now.seconds()),
                setting(Option.LANGUAGE, now.language()),
                "-# " + input.text().get("settings.how")));
    }

    private static String setting(Option option, Object value) {
        return option.name() + ": **" + Option.typed(value) + "**";
    }
}
