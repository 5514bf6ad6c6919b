package twentyone.discord.view;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.entities.emoji.Emoji;
import org.jspecify.annotations.Nullable;
import twentyone.game.Call;
import twentyone.game.Game;
import twentyone.text.Text;

/** Makes JDA's buttons, each with its {@link ButtonId}. */
final class Buttons {
    private static final Emoji STAR = Emoji.fromUnicode(CallView.STAR);
    private static final Emoji TRAP = Emoji.fromUnicode(CallView.TRAP);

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
        return Button.of(action.style, id.toString(), text.get(key, id.amount()));
    }

    /** A button for each call that can be made, at the {@code ply} of whatever {@code subject} names. */
    static List<Button> calls(Action action, long subject, int ply, Game game) {
        return IntStream.rangeClosed(1, game.mostNumbers())
                .mapToObj(amount -> new Call(game.turn(), game.next(), amount))
                .map(call -> call(new ButtonId(action, subject, ply, call.amount()), call, game))
                .toList();
    }

    /** A button has one emoji. With both a star and a trap, it is the star, and the colour shows the trap. */
    private static Button call(ButtonId id, Call call, Game game) {
        boolean hasTrap = IntStream.rangeClosed(call.first(), call.last()).anyMatch(game::showsTrapOn);
        return Button.of(
                hasTrap || call.has(game.rules().target()) ? ButtonStyle.DANGER : id.action().style,
                id.toString(),
                call.numbers(),
                game.variant().starsIn(call) > 0 ? STAR : hasTrap ? TRAP : twistOf(call, game));
    }

    private static @Nullable Emoji twistOf(Call call, Game game) {
        if (!game.hasTwists() || call.amount() == 1 || call.has(game.rules().target())) {
            return null;
        }
        return Emoji.fromUnicode(call.amount() == 2 ? "🔄" : "⏭️");
    }
}
