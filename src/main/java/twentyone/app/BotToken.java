package twentyone.app;

import com.google.common.base.CharMatcher;
import java.io.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import twentyone.db.PrivateFiles;
import twentyone.discord.connection.DiscordApi;
import twentyone.setup.SetupException;

/**
 * The bot's token.
 *
 * @param saveTo where to keep it once Discord has accepted it, if it was typed in
 */
record BotToken(String secret, Optional<Path> saveTo) {
    private static final String WHERE =
            "Get one at https://discord.com/developers/applications (your application > Bot > Reset Token)";
    private static final String WRONG_PASTE =
            "Discord does not take that. The token is under Bot: it is not the application's id, public key or client secret.";
    private static final CharMatcher WRAPPING =
            CharMatcher.whitespace().or(CharMatcher.anyOf("\"'`“”‘’<>,;\uFEFF\u200B"));

    /** People often paste a whole .env file or line. As in such a file, the last assignment counts. */
    private static final Pattern ASSIGNMENT =
            Pattern.compile("(?im)^[^#\n]*?\\b(?:discord_|bot_)*token\\s*[=:]([^#\n]*)");

    static BotToken find(Environment environment) {
        return stored(environment).orElseThrow(() -> missing(environment));
    }

    /** Without a token, asks until it is given one that Discord does not reject, or nothing. */
    static BotToken findOrAsk(Environment environment, Console console) {
        return stored(environment).orElseGet(() -> {
            if (!Misplaced.near(file(environment)).isEmpty()) {
                throw missing(environment);
            }
            for (String prompt = "The bot needs a token. " + WHERE + "."; ; prompt = WRONG_PASTE) {
                char[] typed =
                        console.readPassword("%s%nPaste it here (it stays hidden), or press Enter to leave: ", prompt);
                String pasted = typed == null ? "" : unwrap(new String(typed));
                if (pasted.isEmpty()) {
                    throw missing(environment);
                }
                if (!DiscordApi.rejects(environment.get("DISCORD_API_URL"), pasted)) {
                    return new BotToken(pasted, Optional.of(file(environment)));
                }
            }
        });
    }

    static String unwrap(String pasted) {
        String value = ASSIGNMENT
                .matcher(pasted)
                .results()
                .map(line -> line.group(1))
                .reduce(pasted, (earlier, later) -> later);
        return WRAPPING.trimFrom(WRAPPING.trimFrom(value).replaceFirst("(?i)^bot\\s", ""));
    }

    void saveIfTyped() {
        saveTo.map(Path::toAbsolutePath).ifPresent(file -> {
            try {
                // Only its owner can read a temporary file, from the moment that it is created.
                Path fresh = Files.createTempFile(PrivateFiles.createParent(file), "token", null);
                Files.move(Files.writeString(fresh, secret + "\n"), file, StandardCopyOption.REPLACE_EXISTING);
            } catch (IOException e) {
                throw new SetupException(
                        "The token cannot be saved in " + file + ".\nMake that folder writable, or set DISCORD_TOKEN.");
            }
        });
    }

    private static Optional<BotToken> stored(Environment environment) {
        return Optional.of(unwrap(environment.get("DISCORD_TOKEN").orElseGet(() -> read(file(environment)))))
                .filter(secret -> !secret.isEmpty())
                .map(secret -> new BotToken(secret, Optional.empty()));
    }

    private static Path file(Environment environment) {
        return environment
                .get("DISCORD_TOKEN_FILE")
                .map(Path::of)
                .orElse(environment.home().resolve("data/token"));
    }

    private static SetupException missing(Environment environment) {
        List<String> misplaced = Misplaced.near(file(environment));
        if (!misplaced.isEmpty()) {
            return new SetupException(
                    "There is no Discord token where the bot looks for one.\n" + String.join("\n", misplaced));
        }
        return new SetupException("There is no Discord token. " + WHERE + ".\nPut it in DISCORD_TOKEN, or in the file "
                + file(environment) + (Files.exists(file(environment)) ? "." : ", which does not exist yet."));
    }

    private static String read(Path file) {
        try {
            return TextFile.read(file);
        } catch (NoSuchFileException e) {
            return "";
        } catch (IOException e) {
            throw new SetupException("The token file " + file
                    + " is not a file that this user may read.\nMake it a readable text file, or set DISCORD_TOKEN.");
        }
    }

    @Override
    public String toString() {
        return "BotToken[hidden]";
    }
}
