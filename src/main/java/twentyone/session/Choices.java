package twentyone.session;

import org.jspecify.annotations.Nullable;
import twentyone.game.Level;

/** Options for a game, each of which may be left open. */
public record Choices(@Nullable Level level, @Nullable Integer seconds) {
    public static final Choices NONE = new Choices(null, null);
}
