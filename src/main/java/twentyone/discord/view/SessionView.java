package twentyone.discord.view;

import java.time.Duration;
import java.util.List;
import twentyone.game.Verdict;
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

    /** Puts the time that is left above a board, in words, because phones do not count a deadline down. */
    public static Draft asReminder(Draft board, Session session, Duration left) {
        Text text = Text.of(session.setup().language());
        double seconds = Math.max(0, left.toMillis() / 1000.0);
        String time = seconds < 120
                ? text.get("time.seconds", Math.round(seconds))
                : seconds < 7200
                        ? text.get("time.minutes", Math.round(seconds / 60))
                        : text.get("time.hours", Math.round(seconds / 3600));
        boolean wouldLose = session.forfeit().game().verdict() != Verdict.ABORTED;
        return board.withContent(
                text.get(wouldLose ? "board.reminder" : "board.reminder_early", time) + "\n" + board.content());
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
