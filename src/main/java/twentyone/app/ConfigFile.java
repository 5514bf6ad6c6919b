package twentyone.app;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import twentyone.setup.SetupException;

/** Reads a TOML file of plain keys into text values, which {@link Config} checks like those of the environment. */
final class ConfigFile {
    private static final Pattern TOKEN_KEY = Pattern.compile("(?im)^[\"' \\t]*(export\\s+)?[\\w-]*token\\b");

    /** Outside single quotes, TOML reads a backslash as an escape. */
    private static final Pattern BACKSLASH = Pattern.compile("(?m)^[^#'\n]*\\\\");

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
        String text = text(file);
        if (TOKEN_KEY.matcher(text).find()) {
            throw new SetupException(file + " holds the token, which does not belong in a file that may be shared.\n"
                    + "Take that line out, and put the token in DISCORD_TOKEN or in the file data/token.");
        }
        try {
            return new TomlMapper().readTree(text);
        } catch (JsonProcessingException e) {
            String where = e.getLocation() == null
                    ? ""
                    : " on or before line " + e.getLocation().getLineNr();
            // The parser quotes the file's text in parentheses. Cut that off, because it may be a secret.
            String reason = e.getOriginalMessage().replaceFirst("(?s) *\\(.*", "");
            throw new SetupException(file + " is not valid TOML" + where + ". The parser says: " + reason
                    + (BACKSLASH.matcher(text).find()
                            ? ".\nPut a path with \\ in single quotes, as in: database = 'C:\\bot\\twentyone.db'"
                            : ".\nWrite each setting once, with text in straight quotes, as in: level = \"easy\""));
        }
    }

    private static String text(Path file) {
        try {
            return TextFile.read(file);
        } catch (IOException e) {
            throw new SetupException("The config file " + file + " cannot be read: "
                    + (Files.notExists(file) ? "it does not exist" : "it is not a file that this user may read")
                    + ".\nLet this user read it, or correct TWENTYONE_CONFIG.");
        }
    }
}
