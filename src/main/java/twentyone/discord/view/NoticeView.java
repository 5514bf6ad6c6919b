package twentyone.discord.view;

import java.util.List;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import twentyone.game.Level;
import twentyone.session.Session;
import twentyone.text.Text;

/** Draws the short messages: a sentence, or a question with its button. */
public final class NoticeView {
    private NoticeView() {}

    public static MessageCreateData draw(String sentence) {
        return new Draft().line(sentence).build();
    }

    public static MessageCreateData askToResign(Session session, Text text) {
        return ask(text.get("confirm.resign"), Buttons.of(Action.CONFIRM_RESIGN, session.id(), text));
    }

    public static MessageCreateData offerSecondSeat(Session session, Text text) {
        return ask(
                text.get("hint.seat", Choice.shown(Level.PERFECT, text)),
                Buttons.of(Action.GO_SECOND, session.id(), text));
    }

    public static MessageCreateData askToForget(Text text) {
        return ask(text.get("confirm.forget"), Buttons.of(Action.CONFIRM_FORGET, 0, text));
    }

    public static MessageCreateData askToClear(long member, Text text) {
        return ask(
                text.get("confirm.clear", Players.mention(member, text)),
                Buttons.of(Action.CONFIRM_CLEAR, member, text));
    }

    public static MessageCreateData cleared(long member, Text text) {
        return draw(text.get("done.clear", Players.mention(member, text)));
    }

    public static MessageCreateData joined(Session lobby, Text text) {
        return draw(text.get("done.join", Players.mention(lobby.host(), text)));
    }

    private static MessageCreateData ask(String question, Button confirm) {
        return new Draft().line(question).row(List.of(confirm)).build();
    }
}
