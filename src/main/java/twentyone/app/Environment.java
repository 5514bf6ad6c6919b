package twentyone.app;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * What the process was started with.
 *
 * @param home the folder that default paths are in: the checkout under the launcher, else the working folder
 */
record Environment(Map<String, String> variables, Path home) {
    static Environment ofProcess() {
        return new Environment(
                System.getenv(),
                Path.of(System.getProperty("twentyone.home", "")).toAbsolutePath());
    }

    /** An empty variable counts as unset, as Compose and systemd often leave them. */
    Optional<String> get(String name) {
        return Optional.ofNullable(variables.get(name)).map(String::strip).filter(value -> !value.isEmpty());
    }
}
