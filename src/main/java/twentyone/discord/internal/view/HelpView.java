package twentyone.discord.internal.view;

import java.util.List;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import twentyone.session.Defaults;
import twentyone.text.Text;

/** Draws the rules that hold in a place, and the commands. */
public final class HelpView {
    private HelpView() {}

    public static MessageCreateData draw(Defaults here, List<String> commands, Text text) {
        Draft draft = new Draft()
                .line(text.get("help.rules", here.max(), here.target()))
                .paragraph(text.get(here.mistakes()) + " " + text.get("help.seconds", here.seconds()))
                .line("");
        commands.forEach(command -> draft.line("`/" + command + "`").smallPrint(text.get(descriptionKey(command))));
        return draft.build();
    }

    /** The key of the description of a command such as {@code twentyone start}. */
    public static String descriptionKey(String command) {
        return "command." + command.replace(' ', '.');
    }
}
