package twentyone.settings;

import static java.util.Objects.requireNonNullElse;

import twentyone.game.Style;

/** The options of a command that starts a game. */
public record Choices(Overrides overrides, boolean surprise, Style style, boolean knockout) {
    public static final Choices NONE = new Choices(Overrides.NONE, false, Style.CLASSIC, false);

    public static Choices ofStars(boolean stars) {
        return new Choices(new Overrides(null, null, null, null, null, null, stars), false, Style.CLASSIC, false);
    }

    /**
     * Whether a game for two is Stars. A target, a max or a surprise makes it plain, even if Stars is the default.
     */
    public boolean isStars(Defaults here) {
        return requireNonNullElse(overrides.stars(), here.stars() && !hasCountingRules());
    }

    public boolean hasCountingRules() {
        return surprise || overrides.target() != null || overrides.max() != null;
    }
}
