package twentyone.discord;

import java.util.Arrays;
import java.util.List;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import twentyone.session.Session;
import twentyone.text.Text;

/** What a button does. The names are in the buttons of old messages, so they never change. */
enum Action {
    COUNT(ButtonStyle.PRIMARY),
    COMPUTER_STARTS(ButtonStyle.SECONDARY),
    RESIGN(ButtonStyle.SECONDARY),
    CONFIRM_RESIGN(ButtonStyle.DANGER),
    REMATCH(ButtonStyle.PRIMARY),
    EASIER(ButtonStyle.SECONDARY),
    ACCEPT(ButtonStyle.SUCCESS),
    DECLINE(ButtonStyle.SECONDARY),
    CANCEL(ButtonStyle.SECONDARY),
    JOIN(ButtonStyle.SUCCESS),
    LEAVE(ButtonStyle.SECONDARY),
    START(ButtonStyle.PRIMARY),
    REVIEW(ButtonStyle.SECONDARY),
    CONFIRM_CLEAR(ButtonStyle.DANGER),
    CONFIRM_FORGET(ButtonStyle.DANGER);

    private final ButtonStyle style;

    Action(ButtonStyle style) {
        this.style = style;
    }

    static List<Button> buttons(Session session, Text text, Action... actions) {
        return Arrays.stream(actions)
                .map(action -> action.button(session.id(), text))
                .toList();
    }

    Button button(long subject, Text text) {
        return button(
                new ButtonId(this, subject, 0, 0),
                style == ButtonStyle.DANGER ? text.get("button.confirm") : text.get(this));
    }

    Button button(ButtonId id, String label) {
        return new Button(style, id, label);
    }
}
