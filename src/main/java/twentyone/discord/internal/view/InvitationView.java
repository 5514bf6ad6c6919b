package twentyone.discord.internal.view;

import java.util.List;
import net.dv8tion.jda.api.utils.TimeFormat;
import twentyone.session.Bounds;
import twentyone.session.Mode;
import twentyone.session.Phase;
import twentyone.session.Schedule;
import twentyone.session.Session;
import twentyone.text.Text;

/** Draws a challenge, or a party's lobby. */
final class InvitationView {
    private InvitationView() {}

    static Draft draw(Session session, Text text) {
        boolean party = session.mode() == Mode.PARTY;
        List<String> names = Players.mentions(session.members(), text);
        String phase = Choice.typed(session.phase());
        Draft draft = new Draft()
                .line(
                        party
                                ? text.get("party." + phase, names.get(0))
                                : text.get("challenge." + phase, names.get(0), names.get(1)));
        if (session.phase() != Phase.OPEN) {
            return draft;
        }
        if (session.game().variant().keepsScore()) {
            draft.line(text.get("challenge.stars"));
        }
        draft.line(noPoint(session, names, text));
        if (party) {
            draft.paragraph(text.get("party.players", names.size(), Bounds.PARTY.most(), names));
        }
        return draft.smallPrint(RulesView.draw(session, text))
                .smallPrint(text.get("invitation.until", TimeFormat.TIME_SHORT.format(Schedule.deadline(session))))
                .row(
                        party
                                ? Buttons.row(session, text, Action.JOIN, Action.LEAVE, Action.START, Action.CANCEL)
                                : Buttons.row(session, text, Action.ACCEPT, Action.DECLINE, Action.CANCEL));
    }

    private static String noPoint(Session challenge, List<String> names, Text text) {
        return switch (challenge.point()) {
            case HOUSE_RULES -> text.get("challenge.house_rules");
            case DAILY_LIMIT -> text.get("challenge.at_limit", names);
            case HOST_AT_LIMIT -> text.get("challenge.at_limit", names.get(0));
            case RIVAL_AT_LIMIT -> text.get("challenge.at_limit", names.get(1));
            default -> "";
        };
    }
}
