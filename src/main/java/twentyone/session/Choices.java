package twentyone.session;

import twentyone.game.Style;

/** The options that a game is asked for with. */
public record Choices(Overrides overrides, boolean surprise, Style style, boolean knockout) {
    public static final Choices NONE = new Choices(Overrides.NONE, false, Style.CLASSIC, false);
}
