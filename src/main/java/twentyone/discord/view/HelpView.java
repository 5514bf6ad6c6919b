package twentyone.discord.view;

import java.util.List;
import java.util.Set;
import twentyone.settings.Defaults;
import twentyone.text.Text;

/** Draws the home card: the game in two sentences, and a button for each way to play it. */
public final class HelpView {
    private static final Set<String> NEED_COMPANY = Set.of("twentyone challenge", "twentyone open", "twentyone party");

    private HelpView() {}

    /** With {@code commands}, it lists those in place of the button that asks for them. The {@code tips} are the keys of messages. */
    public static Draft draw(Defaults here, boolean isAlone, List<String> commands, List<String> tips, Text text) {
        Draft draft = new Draft().line(text.get("help.home", here.max(), here.target()));
        commands.stream()
                .filter(command -> !(isAlone && NEED_COMPANY.contains(command)))
                .forEach(command -> draft.line("`/" + command + "`").smallPrint(text.get(descriptionKey(command))));
        draft.paragraph(commands.isEmpty() || isAlone ? "" : text.get("help.slow"));
        tips.forEach(tip -> draft.smallPrint(text.get(tip)));
        draft.row(Buttons.row(0, text, Action.HOME_PLAY, Action.HOME_STARS, Action.DAILY));
        draft.row(
                isAlone
                        ? List.of()
                        : Buttons.row(0, text, Action.HOME_DUEL, Action.HOME_STARS_DUEL, Action.HOME_PARTY));
        return draft.row(commands.isEmpty() ? Buttons.row(0, text, Action.COMMANDS) : List.of());
    }

    /** The key of the description of a command such as {@code twentyone start}. */
    public static String descriptionKey(String command) {
        return "command." + command.replace(' ', '.');
    }
}
