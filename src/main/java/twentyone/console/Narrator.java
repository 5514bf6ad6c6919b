package twentyone.console;

import java.util.List;
import twentyone.game.Call;
import twentyone.game.DropOut;
import twentyone.game.Event;
import twentyone.session.Session;
import twentyone.text.Text;

/** Tells one game as it goes on. */
final class Narrator {
    private final Terminal terminal;
    private final Text text;
    private int told;

    Narrator(Terminal terminal) {
        this.terminal = terminal;
        this.text = terminal.text();
    }

    /** Tells whatever has happened since the last time. */
    void catchUp(Session session) {
        List<Event> events = session.game().events();
        for (Event event : events.subList(told, events.size())) {
            if (event instanceof Call call) {
                terminal.say(terminal.paint(
                        call.seat(), text.get("console.said", name(session, call.seat()), call.numbers())));
            } else if (event instanceof DropOut out) {
                terminal.say(why(out));
            }
        }
        told = events.size();
        if (session.game().isOver()) {
            terminal.say(
                    session.lostToComputer()
                            ? text.get("console.wins", text.get("name.computer"))
                            : text.get("console.you_win"));
        }
        if (session.wasUnwinnable()) {
            terminal.say(text.get("console.unwinnable"));
        }
    }

    private String why(DropOut out) {
        return switch (out.exit()) {
            case LEFT_WITH_TARGET -> text.get("console.left_with_target", out.number());
            case SAID_TARGET -> text.get("console.said_target", out.number());
            default -> text.get(out.exit(), out.number());
        };
    }

    private String name(Session session, int seat) {
        return text.get(session.members().get(seat) == Session.COMPUTER ? "name.computer" : "name.you");
    }
}
