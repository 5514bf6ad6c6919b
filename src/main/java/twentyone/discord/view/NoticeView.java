package twentyone.discord.view;

import java.util.List;
import net.dv8tion.jda.api.components.buttons.Button;
import twentyone.session.Session;
import twentyone.text.Text;

/** Draws the short messages: a sentence, or a question with its button. */
public final class NoticeView {
    private NoticeView() {}

    public static Draft draw(String sentence) {
        return new Draft().line(sentence);
    }

    public static Draft askToResign(Session session, Text text) {
        return ask(text.get("confirm.resign"), Buttons.of(Action.CONFIRM_RESIGN, session.id(), text));
    }

    public static Draft offerSecondSeat(Session session, Text text) {
        return ask(text.get("hint.seat"), Buttons.of(Action.GO_SECOND, session.id(), text));
    }

    public static Draft askToForget(Text text) {
        return ask(text.get("confirm.forget"), Buttons.of(Action.CONFIRM_FORGET, 0, text));
    }

    public static Draft askToClear(long member, Text text) {
        return ask(
                text.get("confirm.clear", Names.mention(member, text)), Buttons.of(Action.CONFIRM_CLEAR, member, text));
    }

    /** A sentence that names a member. */
    public static Draft about(long member, String key, Text text) {
        return draw(text.get(key, Names.mention(member, text)));
    }

    private static Draft ask(String question, Button confirm) {
        return new Draft().line(question).row(List.of(confirm));
    }
}
