package twentyone.discord.internal.view;

import java.util.Arrays;
import java.util.List;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import twentyone.game.Call;
import twentyone.session.Session;
import twentyone.text.Text;

/** Makes JDA's buttons, each with its {@link ButtonId}. */
final class Buttons {
    private Buttons() {}

    static List<Button> row(Session session, Text text, Action... actions) {
        return Arrays.stream(actions)
                .map(action -> of(action, session.id(), text))
                .toList();
    }

    static Button of(Action action, long subject, Text text) {
        String key = action.style == ButtonStyle.DANGER ? "button.confirm" : "action." + Choice.typed(action);
        return Button.of(action.style, new ButtonId(action, subject, 0, 0).toString(), text.get(key));
    }

    /** The button that makes a call, at the {@code ply} of whatever {@code subject} names. */
    static Button call(Action action, long subject, int ply, Call call) {
        return Button.of(action.style, new ButtonId(action, subject, ply, call.amount()).toString(), call.numbers());
    }
}
