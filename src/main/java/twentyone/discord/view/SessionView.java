package twentyone.discord.view;

import java.util.List;
import twentyone.session.Mode;
import twentyone.session.Overtime;
import twentyone.session.Session;
import twentyone.text.Text;
import twentyone.text.Track;

/** Draws a session in any phase, in its own language. */
public final class SessionView {
    private SessionView() {}

    public static Draft draw(Session session, List<Long> pings, Tiles tiles) {
        Text text = Text.of(session.setup().language());
        Draft draft = session.phase().hasGame()
                ? game(session, tiles.draw(Track.of(session)), text)
                : InvitationView.draw(session, text);
        return draft.ping(pings);
    }

    /** What is left of a message once a newer one has taken its place. */
    public static Draft replaced(Session session) {
        Text text = Text.of(session.setup().language());
        Players players = new Players(session, text);
        String line = session.game().lastCall().map(players::said).orElseGet(() -> title(session, players, text));
        return new Draft().smallPrint(line);
    }

    private static Draft game(Session session, String track, Text text) {
        return switch (session.phase()) {
            case PLAYING -> new BoardView(session, text).draw(track);
            case FINISHED -> new ResultView(session, text).draw(track);
            default ->
                new Draft()
                        .line(text.get(
                                session.timing().overtime() == Overtime.CALLED_OFF
                                        ? "board.closed_away"
                                        : "board.closed"));
        };
    }

    private static String title(Session session, Players players, Text text) {
        if (session.mode() == Mode.PARTY) {
            return text.get("party.title");
        }
        return session.isOpenToAll() ? text.get("anyone.title") : players.lineUp();
    }
}
