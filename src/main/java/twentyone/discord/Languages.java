package twentyone.discord;

import java.util.List;
import twentyone.discord.command.Translations;

/** The languages that are shipped. */
public final class Languages {
    private Languages() {}

    /** Discord's code for each of them. */
    public static List<String> codes() {
        return Translations.codes();
    }
}
