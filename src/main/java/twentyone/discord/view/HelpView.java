package twentyone.discord.view;

import static java.util.stream.Collectors.joining;

import java.util.List;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import twentyone.settings.Defaults;
import twentyone.text.Text;
import twentyone.text.VariantText;

/** Draws the rules that apply in a place, and the commands, on one screen of a phone. */
public final class HelpView {
    private static final List<String> WAYS_TO_PLAY =
            List.of("twentyone start", "twentyone daily", "twentyone challenge", "twentyone party");

    private HelpView() {}

    public static MessageCreateData draw(Defaults here, List<String> commands, Text text) {
        return new Draft()
                .line((here.stars() ? VariantText.STARS : VariantText.PLAIN).howToPlay(here.max(), here.target(), text))
                .smallPrint(text.get(here.mistakes()) + " " + text.get("help.seconds", here.seconds()))
                .paragraph(WAYS_TO_PLAY.stream()
                        .map(command -> "`/" + command + "`\n-# " + text.get(descriptionKey(command)))
                        .collect(joining("\n")))
                .line(text.get(here.stars() ? "help.try_plain" : "help.try_stars"))
                .paragraph("-# "
                        + commands.stream()
                                .filter(command -> !WAYS_TO_PLAY.contains(command))
                                .map(command -> "`/" + command + "`")
                                .collect(joining(" ")))
                .build();
    }

    /** The key of the description of a command such as {@code twentyone start}. */
    public static String descriptionKey(String command) {
        return "command." + command.replace(' ', '.');
    }
}
