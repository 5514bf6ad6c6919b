package twentyone.discord;

import java.util.List;
import java.util.stream.Stream;
import twentyone.game.DropOut;
import twentyone.session.Mode;
import twentyone.session.Session;
import twentyone.text.Text;

/** Draws a session in any phase. */
final class SessionView {
    private SessionView() {}

    static Draft draw(Session session) {
        Text text = Text.of(session.setup().language());
        return session.phase().hasGame() ? new BoardView(session, text).draw() : InvitationView.draw(session, text);
    }

    /** Who must hear that the session has come to this point. */
    static List<Long> concerned(Session session) {
        return named(session).stream()
                .filter(member -> member != Session.FORGOTTEN)
                .toList();
    }

    private static List<Long> named(Session session) {
        if (session.mode() == Mode.COMPUTER) {
            return List.of();
        }
        return switch (session.phase()) {
            case PLAYING -> List.of(session.mover());

            case FINISHED ->
                Stream.concat(session.game().seatsIn().stream(), session.game().ending().map(DropOut::seat).stream())
                        .map(session.members()::get)
                        .toList();
            default -> List.of();
        };
    }
}
