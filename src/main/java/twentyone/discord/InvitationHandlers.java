package twentyone.discord;

import jakarta.inject.Inject;
import java.util.List;
import net.dv8tion.jda.api.entities.User;
import twentyone.session.GameService;
import twentyone.session.Session;

/** Getting people into a game. */
final class InvitationHandlers {
    private final GameService games;

    @Inject
    InvitationHandlers(GameService games) {
        this.games = games;
    }

    void addTo(Routes routes) {
        routes.command("twentyone challenge", this::challenge, Option.RIVAL, Option.SECONDS);
        routes.command(Routes.CHALLENGE_MENU, this::challenge);
        routes.button(Action.ACCEPT, (input, id) -> begun(input, games.accept(input.request(), id.subject())));
        routes.button(Action.DECLINE, (input, id) -> Reply.edit(games.decline(input.request(), id.subject())));
        routes.button(Action.CANCEL, (input, id) -> Reply.edit(games.withdraw(input.request(), id.subject())));
    }

    private Reply challenge(Input input) {
        User rival = input.subject().orElseThrow();
        if (rival.getIdLong() == input.event().getJDA().getSelfUser().getIdLong()) {
            return Reply.post(games.start(input.request(), input.choices(), false), List.of());
        }
        if (rival.isBot()) {
            return Reply.privately(input.text().get("refusal.bot"));
        }
        return Reply.postAfter(games.challenge(input.request(), rival.getIdLong(), input.choices()), input.member());
    }

    private static Reply begun(Input input, Session duel) {
        return Reply.post(
                duel,
                duel.members().stream()
                        .filter(member -> member != input.member())
                        .toList());
    }
}
