package twentyone.settings;

import org.jspecify.annotations.Nullable;
import twentyone.game.Level;
import twentyone.game.Mistakes;

/** Changes to the {@link Defaults}, from the config file, a server or a command. Null means no change. */
public record Overrides(
        @Nullable Level level,
        @Nullable Integer target,
        @Nullable Integer max,
        @Nullable Mistakes mistakes,
        @Nullable Integer seconds,
        @Nullable String language,
        @Nullable Boolean stars) {
    public static final Overrides NONE = new Overrides(null, null, null, null, null, null, null);
}
