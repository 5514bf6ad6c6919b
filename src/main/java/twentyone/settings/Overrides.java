package twentyone.settings;

import org.jspecify.annotations.Nullable;
import twentyone.game.Level;
import twentyone.game.Mistakes;

/** Departures from the {@link Defaults}, as the config file, a server or a command gives them. */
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
