package twentyone.app;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import com.google.common.base.CharMatcher;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import twentyone.setup.SetupException;

/** Reads a TOML file of plain keys into text values, which {@link Config} checks like those of the environment. */
final class ConfigFile {
    private ConfigFile() {}

    static Map<String, String> read(Path file, List<String> keys) {
        Map<String, String> values = new HashMap<>();
        for (Map.Entry<String, JsonNode> entry : parse(file, keys).properties()) {
            if (!keys.contains(entry.getKey())) {
                throw unknown(file, entry.getKey(), keys);
            }
            JsonNode value = entry.getValue();
            if (!value.isValueNode()) {
                throw new SetupException(file + " has a list or table for " + entry.getKey() + ".\nGive it one value.");
            }
            values.put(entry.getKey(), value.asText().strip());
        }
        return values;
    }

    private static JsonNode parse(Path file, List<String> keys) {
        String text = text(file);
        return toml(text).orElseThrow(() -> invalid(file, text.lines().toList(), keys));
    }

    /** The parser's own line number is often that of the next line, so this finds the first one that it cannot take. */
    private static SetupException invalid(Path file, List<String> lines, List<String> keys) {
        int number = IntStream.rangeClosed(1, lines.size())
                .filter(count ->
                        toml(String.join("\n", lines.subList(0, count))).isEmpty())
                .findFirst()
                .orElse(lines.size());
        ConfigLine line = ConfigLine.of(lines.get(number - 1));
        if (isToken(line.key())) {
            return unknown(file, line.key(), keys);
        }
        String where = "Line " + number + " of " + file;
        if (keys.contains(line.key()) && line.value().isEmpty()) {
            return new SetupException(where + " gives " + line.key() + " no value.\nAdd one, or take the line out.");
        }
        return new SetupException(
                keys.contains(line.key()) && toml(line.text()).isPresent()
                        ? where + " sets " + line.key() + " a second time: " + line.quoted(keys)
                                + "\nKeep only one such line, as in: " + line.corrected(keys)
                        : where + " is not valid TOML: " + line.quoted(keys) + "\nWrite it like this: "
                                + line.corrected(keys));
    }

    private static SetupException unknown(Path file, String key, List<String> keys) {
        return new SetupException(
                isToken(key)
                        ? file
                                + " holds the token, which does not belong in a file that may be shared.\nTake that line out, and put the token in DISCORD_TOKEN or in the file data/token."
                        : file + " has the unknown key \"" + key + "\".\nThe keys are " + String.join(", ", keys)
                                + ".");
    }

    private static boolean isToken(String key) {
        return key.toLowerCase(Locale.ROOT).endsWith("token");
    }

    private static Optional<JsonNode> toml(String text) {
        try {
            return Optional.of(new TomlMapper().readTree(text));
        } catch (JsonProcessingException e) {
            return Optional.empty();
        }
    }

    private static String text(Path file) {
        try {
            return CharMatcher.is('\uFEFF').trimLeadingFrom(Files.readString(file));
        } catch (CharacterCodingException e) {
            throw new SetupException(file + " is not UTF-8 text.\nSave it again with the encoding UTF-8.");
        } catch (IOException e) {
            throw new SetupException("The config file " + file + " cannot be read ("
                    + e.getClass().getSimpleName() + ").\nLet this user read it, or correct TWENTYONE_CONFIG.");
        }
    }
}
