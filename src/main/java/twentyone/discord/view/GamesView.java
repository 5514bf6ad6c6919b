package twentyone.discord.view;

import java.util.List;
import net.dv8tion.jda.api.utils.TimeFormat;
import twentyone.session.Mode;
import twentyone.session.Phase;
import twentyone.session.Place;
import twentyone.session.Schedule;
import twentyone.session.Session;
import twentyone.text.Text;

/** Draws the list of a member's games and invitations. */
public final class GamesView {
    private static final int MOST_SHOWN = 10;

    private GamesView() {}

    public static Draft draw(List<Session> games, long member, Text text) {
        Draft draft = new Draft().line(text.get(games.isEmpty() ? "games.none" : "games.title"));
        games.stream()
                .limit(MOST_SHOWN)
                .forEach(game -> draft.line(against(game, member, text) + " · " + state(game, member, text))
                        .smallPrint("⏳ " + TimeFormat.RELATIVE.format(Schedule.deadline(game)) + " " + linkTo(game)));
        return draft.line(games.size() > MOST_SHOWN ? text.get("leaderboard.more", games.size() - MOST_SHOWN) : "");
    }

    /** No link leads to a private message, so for such a game it is to the channel. */
    static String linkTo(Session session) {
        Place place = session.place();
        String channel =
                "https://discord.com/channels/" + (place.isDm() ? "@me" : place.server()) + "/" + place.channel();
        return session.setup().isPrivate() || session.board() == 0 ? channel : channel + "/" + session.board();
    }

    private static String against(Session game, long member, Text text) {
        if (game.mode() == Mode.PARTY || game.isOpenToAll()) {
            return text.get(game.isOpenToAll() ? "anyone.title" : "party.title");
        }
        return text.get(
                "games.against",
                Names.mention(game.members().get(1 - game.members().indexOf(member)), text));
    }

    private static String state(Session game, long member, Text text) {
        if (game.phase() == Phase.OPEN) {
            return text.get(game.waitsFor(member) ? "games.answer" : "games.not_begun");
        }
        if (game.waitsFor(member)) {
            return text.get("games.your_turn");
        }
        return game.mode() == Mode.PARTY
                ? text.get("games.their_turn", Names.mention(game.mover(), text))
                : text.get("games.rivals_turn");
    }
}
