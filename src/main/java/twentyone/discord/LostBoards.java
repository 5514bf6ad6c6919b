package twentyone.discord;

import jakarta.inject.Inject;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import twentyone.discord.command.Input;
import twentyone.discord.delivery.BoardPoster;
import twentyone.discord.delivery.Reply;
import twentyone.discord.view.Action;
import twentyone.discord.view.ButtonId;
import twentyone.service.GameService;
import twentyone.session.Reason;

/** Answers a tap that came at the wrong time with its game's board, if the channel has none that is up to date. */
final class LostBoards {
    private static final Set<Reason> MISTIMED =
            EnumSet.of(Reason.OUTDATED_BOARD, Reason.GAME_OVER, Reason.INVITATION_CLOSED, Reason.NOT_YOUR_TURN);

    private final GameService games;
    private final BoardPoster poster;

    @Inject
    LostBoards(GameService games, BoardPoster poster) {
        this.games = games;
        this.poster = poster;
    }

    Optional<Reply> bringBack(Input input, Reason reason) {
        if (!MISTIMED.contains(reason) || !(input.event() instanceof ButtonInteractionEvent tap)) {
            return Optional.empty();
        }
        return ButtonId.parse(tap.getComponentId())
                .filter(id -> id.action() != Action.CONFIRM_RESIGN)
                .flatMap(id -> games.find(input.place(), id.subject()))
                .filter(session -> !session.isOwed())
                .filter(session -> !session.phase().hasGame() || session.seatOf(input.member()) >= 0)
                .flatMap(session -> poster.bringBack(session, tap.getMessageIdLong(), input.member()));
    }
}
