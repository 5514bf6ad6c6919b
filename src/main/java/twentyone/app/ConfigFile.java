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

/** Reads a TOML file of plain keys into text values, which {@link Config} checks like those of the environment. */
final class ConfigFile {
    private ConfigFile() {}

    static Map<String, String> read(Path file, List<String> keys) {
        Map<String, String> values = new HashMap<>();
        for (Map.Entry<String, JsonNode> entry : parse(file).properties()) {
            if (!keys.contains(entry.getKey())) {
                throw new SetupException(file + " has the unknown key \"" + entry.getKey() + "\".\nThe keys are "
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
        try {
            return new TomlMapper().readTree(CharMatcher.is('\uFEFF').trimLeadingFrom(Files.readString(file)));
        } catch (JsonProcessingException e) {
            String line = e.getLocation() == null
                    ? ""
                    : " near line " + e.getLocation().getLineNr();
            throw new SetupException(file + " is not valid TOML" + line + ": "
                    + e.getOriginalMessage().replace("token", "value")
                    + ".\nWrite each setting once, as key = value, with text and paths in 'single quotes'.");
        } catch (CharacterCodingException e) {
            throw new SetupException(file + " is not UTF-8 text.\nSave it again with the encoding UTF-8.");
        } catch (IOException e) {
            throw new SetupException("The config file " + file + " cannot be read ("
                    + e.getClass().getSimpleName() + ").\nCorrect TWENTYONE_CONFIG, or unset it to use the defaults.");
        }
    }
}
