package twentyone.discord.view;

import java.util.Optional;
import net.dv8tion.jda.api.utils.TimeFormat;
import twentyone.puzzle.DailyPosts;
import twentyone.puzzle.PostFailure;
import twentyone.settings.Defaults;
import twentyone.text.Text;

/** Draws a server's defaults, each under the name of its option. */
public final class SettingsView {
    private SettingsView() {}

    public static Draft draw(Defaults defaults, Optional<DailyPosts.Post> post, Text text) {
        return new Draft()
                .line(text.get("settings.title"))
                .line(setting("stars", defaults.stars()))
                .line(setting("level", OptionValues.shown(defaults.level(), text)))
                .line(setting("target", defaults.target()))
                .line(setting("max", defaults.max()))
                .line(setting("mistakes", OptionValues.shown(defaults.mistakes(), text)))
                .line(setting("seconds", defaults.seconds()))
                .line(setting(
                        "language",
                        defaults.language().equals(Defaults.AUTO)
                                ? OptionValues.shown(Defaults.AUTO, text)
                                : defaults.language()))
                .smallPrint(text.get("settings.how"))
                .paragraph(dailyPost(post, text));
    }

    /** Discord draws the time in the reader's own time zone. */
    public static String dailyPost(Optional<DailyPosts.Post> post, Text text) {
        return post.map(on -> text.get(
                                on.isPausedAt(on.nextAt()) ? "post.paused" : "post.on",
                                "<#" + on.place().channel() + ">",
                                TimeFormat.DATE_TIME_SHORT.format(on.nextAt()))
                        + (on.isAsked() ? "\n" + text.get("post.soon") : "")
                        + (on.failure() == PostFailure.NONE
                                ? ""
                                : "\n" + text.get("post.failed", text.get(on.failure()))))
                .orElse(text.get("post.off"));
    }

    private static String setting(String option, Object value) {
        return option + ": **" + value + "**";
    }
}
