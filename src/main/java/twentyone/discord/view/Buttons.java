package twentyone.discord.view;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.entities.emoji.Emoji;
import twentyone.game.Call;
import twentyone.game.Game;
import twentyone.text.Text;

/** Makes JDA's buttons, each with its {@link ButtonId}. */
final class Buttons {
    private static final Emoji STAR = Emoji.fromUnicode(CallView.STAR);

    private Buttons() {}

    static List<Button> row(long subject, Text text, Action... actions) {
        return Arrays.stream(actions).map(action -> of(action, subject, text)).toList();
    }

    static Button of(Action action, long subject, Text text) {
        return of(new ButtonId(action, subject, 0, 0), text);
    }

    static Button of(ButtonId id, Text text) {
        Action action = id.action();
        String key = action.style == ButtonStyle.DANGER ? "button.confirm" : "action." + OptionValues.typed(action);
        return Button.of(action.style, id.toString(), text.get(key));
    }

    /** A button for each call that can be made, at the {@code ply} of whatever {@code subject} names. */
    static List<Button> calls(Action action, long subject, int ply, Game game) {
        return IntStream.rangeClosed(1, game.mostNumbers())
                .mapToObj(amount -> new Call(game.turn(), game.next(), amount))
                .map(call -> Button.of(
                        call.last() == game.rules().target() ? ButtonStyle.DANGER : action.style,
                        new ButtonId(action, subject, ply, call.amount()).toString(),
                        call.numbers(),
                        game.variant().starsIn(call) > 0 ? STAR : null))
                .toList();
    }
}
