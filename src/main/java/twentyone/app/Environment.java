package twentyone.app;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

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

    /**
     * An empty variable counts as unset, and quotes around it are removed. Compose, Docker and systemd often produce
     * both.
     */
    Optional<String> get(String name) {
        return Optional.ofNullable(variables.get(name))
                .map(value -> value.strip().replaceFirst("^([\"'])(.*)\\1$", "$2"))
                .filter(value -> !value.isEmpty());
    }

    /** The system's language. Java ignores a locale that is not installed, so the variables are read too. */
    String language() {
        Locale java = Locale.getDefault();
        return Stream.of("LC_ALL", "LC_MESSAGES", "LANG")
                .flatMap(name -> get(name).stream())
                .findFirst()
                .filter(posix -> java.getLanguage().equals("en"))
                .map(Environment::languageTag)
                .orElse(java.toLanguageTag());
    }

    /** Turns {@code pt_BR.UTF-8} into {@code pt-BR}. */
    static String languageTag(String posix) {
        return posix.replaceFirst("[.@].*", "").replace('_', '-');
    }
}
