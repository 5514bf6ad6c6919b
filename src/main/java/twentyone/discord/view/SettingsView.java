package twentyone.discord.view;

import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import twentyone.settings.Defaults;
import twentyone.text.Text;

/** Draws a server's defaults, each under the name of its option. */
public final class SettingsView {
    private SettingsView() {}

    public static MessageCreateData draw(Defaults defaults, Text text) {
        return new Draft()
                .line(text.get("settings.title"))
                .line(setting("stars", defaults.stars()))
                .line(setting("level", Choice.shown(defaults.level(), text)))
                .line(setting("target", defaults.target()))
                .line(setting("max", defaults.max()))
                .line(setting("mistakes", Choice.shown(defaults.mistakes(), text)))
                .line(setting("seconds", defaults.seconds()))
                .line(setting(
                        "language",
                        defaults.language().equals(Defaults.AUTO)
                                ? Choice.shown(Defaults.AUTO, text)
                                : defaults.language()))
                .smallPrint(text.get("settings.how"))
                .build();
    }

    private static String setting(String option, Object value) {
        return option + ": **" + value + "**";
    }
}
