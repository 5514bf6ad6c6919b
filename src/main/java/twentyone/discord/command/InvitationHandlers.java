package twentyone.discord.command;

import jakarta.inject.Inject;
import net.dv8tion.jda.api.entities.User;
import twentyone.discord.delivery.BoardPoster;
import twentyone.discord.delivery.Reply;
import twentyone.discord.view.Action;
import twentyone.discord.view.ButtonId;
import twentyone.discord.view.NoticeView;
import twentyone.discord.view.Pings;
import twentyone.session.GameService;
import twentyone.session.Session;

/** Getting people into a game. */
final class InvitationHandlers {
    private final GameService games;

    @Inject
    InvitationHandlers(GameService games, BoardPoster poster) {
        this.games = games;
        games.whenDisplaced(poster::announce);
    }

    void addTo(CommandTable table) {
        table.command(
                "twentyone challenge",
                this::challenge,
                CommandOption.withHouseRules(CommandOption.RIVAL, CommandOption.STARS, CommandOption.SECONDS));
        table.command(
                "twentyone party",
                input -> Reply.newBoard(games.party(input.request(), input.choices()), Pings.NOBODY),
                CommandOption.withHouseRules(CommandOption.STYLE, CommandOption.KNOCKOUT, CommandOption.SECONDS));
        table.command(CommandTable.CHALLENGE_MENU, this::challenge);
        table.button(Action.ACCEPT, (input, id) -> pingRival(input, games.accept(input.request(), id.subject())));
        table.button(Action.REMATCH, (input, id) -> pingRival(input, games.rematch(input.request(), id.subject())));
        table.button(Action.DECLINE, (input, id) -> Reply.sameBoard(games.decline(input.request(), id.subject())));
        table.button(Action.JOIN, (input, id) -> Reply.sameBoard(games.join(input.request(), id.subject())));
        table.button(Action.LEAVE, (input, id) -> Reply.sameBoard(games.leave(input.request(), id.subject())));
        table.button(Action.START, this::begin);
        table.button(Action.CANCEL, (input, id) -> Reply.sameBoard(games.withdraw(input.request(), id.subject())));
    }

    private Reply challenge(Input input) {
        return input.subject()
                .map(rival -> challenge(input, rival))
                .orElseGet(() -> Reply.newBoard(games.challengeAnyone(input.request(), input.choices()), Pings.NOBODY));
    }

    private Reply challenge(Input input, User rival) {
        if (rival.getIdLong() == input.event().getJDA().getSelfUser().getIdLong()) {
            return Reply.newBoard(games.start(input.request(), input.choices(), false), Pings.NOBODY);
        }
        if (rival.isBot()) {
            return Reply.privately(NoticeView.draw(input.text().get("refusal.bot")));
        }
        return pingRival(input, games.challenge(input.request(), rival.getIdLong(), input.choices()));
    }

    private Reply begin(Input input, ButtonId id) {
        Session party = games.begin(input.request(), id.subject());
        return Reply.newBoard(party, Pings.everyPlayer(party));
    }

    private static Reply pingRival(Input input, Session session) {
        return Reply.newBoard(session, Pings.rivalOf(session, input.member()));
    }
}
