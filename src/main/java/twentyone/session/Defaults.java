package twentyone.session;

import static java.util.Objects.requireNonNullElse;

import twentyone.game.Level;

/** What holds where nothing else is chosen. */
public record Defaults(Level level, int seconds) {
    public static final Defaults BUILT_IN = new Defaults(Level.PERFECT, 60);

    public Defaults with(Choices choices) {
        return new Defaults(requireNonNullElse(choices.level(), level), requireNonNullElse(choices.seconds(), seconds));
    }
}
