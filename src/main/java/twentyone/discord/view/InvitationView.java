package twentyone.discord.view;

import java.util.List;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.utils.TimeFormat;
import twentyone.session.Mode;
import twentyone.session.Phase;
import twentyone.session.Schedule;
import twentyone.session.Session;
import twentyone.settings.Bounds;
import twentyone.text.Text;
import twentyone.text.VariantText;

/** Draws a challenge, or a party's lobby. */
final class InvitationView {
    private InvitationView() {}

    static Draft draw(Session session, Text text) {
        boolean party = session.mode() == Mode.PARTY;
        List<String> names = Players.mentions(session.members(), text);
        String kind = party ? "party." : session.isOpenToAll() ? "anyone." : "challenge.";
        Draft draft = new Draft().line(text.get(kind + OptionValues.typed(session.phase()), names.toArray()));
        if (session.phase() != Phase.OPEN) {
            return draft;
        }
        draft.line(session.isSlow() ? text.get("challenge.slow") : "")
                .line(VariantText.of(session.game()).introduction(text))
                .line(noPoint(session, names, text));
        if (party) {
            draft.paragraph(text.get("party.players", names.size(), Bounds.PARTY.most(), names));
        }
        TimeFormat time = session.isSlow() ? TimeFormat.DATE_TIME_SHORT : TimeFormat.TIME_SHORT;
        return draft.smallPrint(RulesView.draw(session, text))
                .smallPrint(text.get(
                        session.isSlow() ? "invitation.until_date" : "invitation.until",
                        time.format(Schedule.deadline(session))))
                .row(buttons(session, text));
    }

    private static List<Button> buttons(Session session, Text text) {
        if (session.mode() == Mode.PARTY) {
            return Buttons.row(session.id(), text, Action.JOIN, Action.LEAVE, Action.START, Action.CANCEL);
        }
        return session.isOpenToAll()
                ? Buttons.row(session.id(), text, Action.ACCEPT, Action.CANCEL)
                : Buttons.row(session.id(), text, Action.ACCEPT, Action.DECLINE, Action.CANCEL);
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
