package twentyone.settings;

import static java.util.Objects.requireNonNullElse;

import twentyone.game.Level;
import twentyone.game.Mistakes;
import twentyone.game.Rules;

/** The settings that apply unless a command's options say otherwise. */
public record Defaults(
        Level level, int target, int max, Mistakes mistakes, int seconds, String language, boolean stars) {
    /** The language setting that uses the server's locale in Discord. */
    public static final String AUTO = "auto";

    public static final Defaults BUILT_IN = new Defaults(
            Level.PERFECT, Rules.PLAIN.target(), Rules.PLAIN.max(), Rules.PLAIN.mistakes(), 60, AUTO, false);

    public Defaults with(Overrides overrides) {
        return new Defaults(
                requireNonNullElse(overrides.level(), level),
                requireNonNullElse(overrides.target(), target),
                requireNonNullElse(overrides.max(), max),
                requireNonNullElse(overrides.mistakes(), mistakes),
                requireNonNullElse(overrides.seconds(), seconds),
                requireNonNullElse(overrides.language(), language),
                requireNonNullElse(overrides.stars(), stars));
    }

    /** The language of public messages in a server that has that locale. */
    public String languageOr(String serversLocale) {
        return language.equals(AUTO) ? serversLocale : language;
    }
}
