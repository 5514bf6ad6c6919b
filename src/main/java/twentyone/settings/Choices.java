package twentyone.settings;

import static java.util.Objects.requireNonNullElse;

import twentyone.game.Style;

/** The options that a game is asked for with. */
public record Choices(Overrides overrides, boolean surprise, Style style, boolean knockout) {
    public static final Choices NONE = new Choices(Overrides.NONE, false, Style.CLASSIC, false);

    /**
     * Whether a game for two is one of Stars. Asking for any counting rule gives a plain game, whatever the default.
     */
    public boolean isStars(Defaults here) {
        return requireNonNullElse(overrides.stars(), here.stars() && !hasCountingRules());
    }

    public boolean hasCountingRules() {
        return surprise || overrides.target() != null || overrides.max() != null;
    }
}
