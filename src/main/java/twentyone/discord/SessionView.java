package twentyone.discord;

import java.util.List;
import java.util.StringJoiner;
import twentyone.session.Defaults;
import twentyone.session.Mode;
import twentyone.session.Session;
import twentyone.text.Text;

/** Draws a session in any phase. */
final class SessionView {
    private SessionView() {}

    static Draft draw(Session session) {
        Text text = Text.ENGLISH;
        return session.phase().hasGame() ? new BoardView(session, text).draw() : InvitationView.draw(session, text);
    }

    /** Who must hear that the session has come to this point. */
    static List<Long> concerned(Session session) {
        if (session.mode() == Mode.COMPUTER) {
            return List.of();
        }
        return switch (session.phase()) {
            case PLAYING -> List.of(session.mover());
            case OPEN, FINISHED -> session.members();
            default -> List.of();
        };
    }

    /** A member as a mention, which their name cannot break out of. */
    static String name(long member, Text text) {
        return member == Session.COMPUTER ? text.get("name.computer") : "<@" + member + ">";
    }

    static String rules(Session session, Text text) {
        StringJoiner rules = new StringJoiner(" · ")
                .add(text.get("rule.target", session.setup().rules().target()));
        if (session.mode() == Mode.COMPUTER) {
            rules.add(text.get("rule.level", Option.typed(session.setup().level())));
        }
        if (session.mode() != Mode.COMPUTER && session.setup().seconds() != Defaults.BUILT_IN.seconds()) {
            rules.add(text.get("rule.seconds", session.setup().seconds()));
        }
        return rules.toString();
    }
}
