package twentyone.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import twentyone.discord.command.Translations;
import twentyone.session.Reason;

/** Holds each message file against the English one. A gap is only listed; a wrong message fails, with its key. */
class MessageFilesTest {
    private static final Path ENGLISH = Path.of("src/main/resources/twentyone/text/messages.properties");

    /** Placeholders, words that players type, and marks of bold type. */
    private static final Pattern FIXED = Pattern.compile("\\{[^{}]*}|`[^`]+`|\\*\\*");

    static List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(ENGLISH.getParent())) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("files")
    void everyMessageIsSound(Path file) throws IOException {
        Map<String, String> english = load(ENGLISH);
        Map<String, String> messages = load(file);
        Set<String> gaps = Sets.difference(english.keySet(), messages.keySet());
        if (!gaps.isEmpty()) {
            System.out.println(file.getFileName() + " falls back to English for " + gaps);
        }
        assertThat(Translations.codes())
                .as("language.code in " + file.getFileName())
                .contains(messages.get("language.code"));
        assertThat(messages.keySet().stream()
                        .flatMap(
                                key -> fault(key, messages, english)
                                        .map(fault -> file.getFileName() + ": " + key + " " + fault)
                                        .stream()))
                .isEmpty();
    }

    @Test
    void aMissingTextFallsBackToEnglish() {
        // The tests' own resources hold a Latin file with one message.
        assertThat(Text.of("la").get("name.you")).isEqualTo("Tu");
        assertThat(Text.of("la").get(Reason.CHANNEL_FULL)).contains("it holds 100 games");
    }

    @Test
    void aPlaceholderThatTheCodeDoesNotFillIsNamed() {
        assertThatThrownBy(() -> Text.ENGLISH.get("board.said", "North")).hasMessageContainingAll("{1}", "board.said");
    }

    private static Optional<String> fault(String key, Map<String, String> messages, Map<String, String> english) {
        String message = messages.get(key);
        if (!english.containsKey(key)) {
            return Optional.of("is no key of the English file");
        }
        if (!fixedParts(message).equals(fixedParts(english.get(key)))) {
            return Optional.of("has " + fixedParts(message) + " where English has " + fixedParts(english.get(key)));
        }
        String filled = message.replaceAll("\\{(\\d|" + String.join("|", NamedLimits.VALUES.keySet()) + ")}", "100");
        if (filled.contains("{") || filled.contains("}")) {
            return Optional.of("has a brace that is no known placeholder");
        }
        int limit =
                key.matches("(action|button)\\..*") ? 80 : key.matches("(command|option|language)\\..*") ? 100 : 2000;
        if (filled.isEmpty() || filled.length() > limit) {
            return Optional.of("must have 1 to " + limit + " characters");
        }
        return english.keySet().stream()
                .filter(button ->
                        button.startsWith("action.") && english.get(key).contains("**" + english.get(button) + "**"))
                .map(button -> "**" + messages.getOrDefault(button, english.get(button)) + "**")
                .filter(label -> !message.contains(label))
                .map(label -> "must name its button as " + label)
                .findFirst();
    }

    private static Map<String, String> load(Path file) throws IOException {
        Properties messages = new Properties();
        messages.load(new StringReader(Files.readString(file)));
        return new TreeMap<>(Maps.fromProperties(messages));
    }

    private static List<String> fixedParts(String message) {
        return FIXED.matcher(message).results().map(MatchResult::group).sorted().toList();
    }
}
