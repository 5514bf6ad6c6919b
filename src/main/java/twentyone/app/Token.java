package twentyone.app;

import com.google.common.base.CharMatcher;
import java.io.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The bot's token.
 *
 * @param saveTo where to keep it once Discord has accepted it, if it was typed in
 */
record Token(String secret, Optional<Path> saveTo) {
    private static final String WHERE =
            "Get one at https://discord.com/developers/applications (your application > Bot > Reset Token)";
    private static final CharMatcher WRAPPING = CharMatcher.whitespace().or(CharMatcher.anyOf("\"'`“”‘’\uFEFF\u200B"));

    /** Finds the token, or asks for it if there is a console to ask on. */
    static Token find(Environment environment, @Nullable Console console) {
        Optional<Path> named = environment.get("DISCORD_TOKEN_FILE").map(Path::of);
        Path file = named.orElse(environment.home().resolve("data/token"));
        String secret = unwrap(environment.get("DISCORD_TOKEN").orElseGet(() -> read(file)));
        if (!secret.isEmpty()) {
            return new Token(secret, Optional.empty());
        }
        char[] typed = console == null
                ? null
                : console.readPassword("The bot needs a token. %s.%nPaste it here (it stays hidden): ", WHERE);
        String pasted = typed == null ? "" : unwrap(new String(typed));
        if (pasted.isEmpty()) {
            throw new SetupException(
                    "There is no Discord token. " + WHERE + ".\nPut it in DISCORD_TOKEN, or in the file " + file + ".");
        }
        return new Token(pasted, Optional.of(file));
    }

    static String unwrap(String pasted) {
        return WRAPPING.trimFrom(WRAPPING.trimFrom(pasted).replaceFirst("(?i)^bot\\s", ""));
    }

    void saveIfTyped() {
        saveTo.map(Path::toAbsolutePath).ifPresent(file -> {
            try {
                // A temporary file is its owner's alone from the moment it exists.
                Path fresh = Files.createTempFile(Files.createDirectories(file.getParent()), "token", null);
                Files.move(Files.writeString(fresh, secret + "\n"), file, StandardCopyOption.REPLACE_EXISTING);
            } catch (IOException e) {
                throw new SetupException(
                        "The token cannot be saved in " + file + ".\nMake that folder writable, or set DISCORD_TOKEN.");
            }
        });
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (NoSuchFileException e) {
            return "";
        } catch (IOException e) {
            throw new SetupException("The token file " + file + " cannot be read ("
                    + e.getClass().getSimpleName() + ").\nMake it a readable UTF-8 text file, or set DISCORD_TOKEN.");
        }
    }

    @Override
    public String toString() {
        return "Token[hidden]";
    }
}
