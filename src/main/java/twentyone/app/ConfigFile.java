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
import java.util.Map;
import java.util.regex.Pattern;
import twentyone.setup.SetupException;

/** Reads a TOML file of plain keys into text values, which {@link Config} checks like those of the environment. */
final class ConfigFile {
    private static final Pattern TOKEN_KEY = Pattern.compile("(?i)\\W*(export\\s+)?[\\w-]*token\\b");

    private ConfigFile() {}

    static Map<String, String> read(Path file, List<String> keys) {
        Map<String, String> values = new HashMap<>();
        for (Map.Entry<String, JsonNode> entry : parse(file).properties()) {
            if (!keys.contains(entry.getKey())) {
                throw TOKEN_KEY.matcher(entry.getKey()).lookingAt()
                        ? holdsToken(file)
                        : new SetupException(file + " has the unknown key \"" + entry.getKey() + "\".\nThe keys are "
                                + String.join(", ", keys) + ".");
            }
            JsonNode value = entry.getValue();
            if (!value.isValueNode()) {
                throw new SetupException(file + " has a list or table for " + entry.getKey() + ".\nGive it one value.");
            }
            values.put(entry.getKey(), value.asText().strip());
        }
        return values;
    }

    private static JsonNode parse(Path file) {
        String text = text(file);
        try {
            return new TomlMapper().readTree(text);
        } catch (JsonProcessingException e) {
            List<String> lines = text.lines().toList();
            // The parser often reports the line after the mistake, so step back until the lines before it are valid.
            int number = Math.min(
                    lines.size(),
                    e.getLocation() == null ? lines.size() : e.getLocation().getLineNr());
            while (!isValid(lines.subList(0, number - 1))) {
                number--;
            }
            if (TOKEN_KEY.matcher(lines.get(number - 1)).lookingAt()) {
                throw holdsToken(file);
            }
            // The parser quotes the file's text in parentheses. Cut that off, because it may be a secret.
            String reason = e.getOriginalMessage().replaceFirst("(?s) *\\(.*", "");
            throw new SetupException(file + " is not valid TOML on line " + number + ". The parser says: " + reason
                    + ".\nWrite each setting once, with text in straight quotes, as in: level = \"easy\"");
        }
    }

    private static boolean isValid(List<String> lines) {
        try {
            new TomlMapper().readTree(String.join("\n", lines));
            return true;
        } catch (JsonProcessingException e) {
            return false;
        }
    }

    private static SetupException holdsToken(Path file) {
        return new SetupException(file + " holds the token, which does not belong in a file that may be shared.\n"
                + "Take that line out, and put the token in DISCORD_TOKEN or in the file data/token.");
    }

    private static String text(Path file) {
        try {
            return CharMatcher.is('\uFEFF').trimLeadingFrom(Files.readString(file));
        } catch (CharacterCodingException e) {
            throw new SetupException(file + " is not UTF-8 text.\nSave it again with the encoding UTF-8.");
        } catch (IOException e) {
            throw new SetupException("The config file " + file + " cannot be read: "
                    + (Files.notExists(file) ? "it does not exist" : "it is not a file that this user may read")
                    + ".\nLet this user read it, or correct TWENTYONE_CONFIG.");
        }
    }
}
