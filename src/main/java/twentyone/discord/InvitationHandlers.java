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
        routes.command("twentyone challenge", this::challenge, Option.withHouseRules(Option.RIVAL, Option.SECONDS));
        routes.command(
                "twentyone party",
                input -> Reply.post(games.party(input.request(), input.choices()), List.of()),
                Option.withHouseRules(Option.STYLE, Option.KNOCKOUT, Option.SECONDS));
        routes.command(Routes.CHALLENGE_MENU, this::challenge);
        routes.button(Action.ACCEPT, (input, id) -> pingRival(input, games.accept(input.request(), id.subject())));
        routes.button(Action.REMATCH, (input, id) -> pingRival(input, games.rematch(input.request(), id.subject())));
        routes.button(Action.DECLINE, (input, id) -> Reply.edit(games.decline(input.request(), id.subject())));
        routes.button(Action.JOIN, (input, id) -> Reply.edit(games.join(input.request(), id.subject())));
        routes.button(Action.LEAVE, (input, id) -> Reply.edit(games.leave(input.request(), id.subject())));
        routes.button(Action.START, this::begin);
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
        return pingRival(input, games.challenge(input.request(), rival.getIdLong(), input.choices()));
    }

    private Reply begin(Input input, ButtonId id) {
        Session party = games.begin(input.request(), id.subject());
        return Reply.post(party, party.members().subList(0, party.game().seats()));
    }

    private static Reply pingRival(Input input, Session session) {
        return Reply.post(
                session,
                session.members().stream()
                        .filter(member -> member != input.member() && member != Session.COMPUTER)
                        .toList());
    }
}
