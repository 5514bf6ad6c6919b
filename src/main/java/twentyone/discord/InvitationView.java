package twentyone.discord;

import java.util.stream.Stream;
import net.dv8tion.jda.api.utils.TimeFormat;
import twentyone.session.Phase;
import twentyone.session.Schedule;
import twentyone.session.Session;
import twentyone.text.Text;

/** Draws a challenge. */
final class InvitationView {
    private InvitationView() {}

    static Draft draw(Session session, Text text) {
        String host = SessionView.name(session.host(), text);
        String guest = SessionView.name(session.members().get(1), text);
        Draft draft = new Draft().line(text.get("challenge." + Option.typed(session.phase()), host, guest));
        if (session.phase() == Phase.OPEN) {
            draft.smallPrint(SessionView.rules(session, text))
                    .smallPrint(text.get("invitation.until", TimeFormat.TIME_SHORT.format(Schedule.deadline(session))))
                    .row(Stream.of(Action.ACCEPT, Action.DECLINE, Action.CANCEL)
                            .map(action -> action.button(session.id(), text))
                            .toList());
        }
        return draft;
    }
}
