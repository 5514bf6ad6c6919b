package twentyone.app;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import twentyone.db.Database;
import twentyone.setup.SetupException;

/**
 * Catches common mistakes in the database setting. Treated as a path, each would silently open a new, empty database.
 */
final class DatabaseSetting {
    private record Mistake(String pattern, String cause) {}

    private static final List<Mistake> COMMON_MISTAKES = List.of(
            new Mistake("^~", "starts with ~, which only a shell expands.\nWrite the path out, with no ~."),
            new Mistake("\\s(#|;|//)|\\.\\w+#|;$", "has a comment after it.\nPut the comment on a line of its own."),
            new Mistake(
                    "\\$[{(\\w]|%\\w+%|^%\\w/|\\{\\{|<.*>",
                    "holds a variable or a placeholder that was not filled in.\nWrite the value out."),
            new Mistake(
                    "(?i)^(jdbc:)?(sqlite3?|file):|\\?\\w+=",
                    "is a SQLite URL.\nGive the path alone, such as data/twentyone.db."),
            new Mistake("^['\"`“‘„«]|['\"`”’»]$", "has stray quotes.\nTake them off."),
            new Mistake("[/\\\\]$", "is a folder.\nAdd the name of a file, as in data/twentyone.db."),
            new Mistake(
                    File.separator.equals("/") ? "\\\\" : "(?!)",
                    "is a Windows path.\nWrite it with / between its folders."),
            new Mistake(
                    "^[\\w ]+=|:.*@|^[\\w.+-]{2,}:|^:memory:",
                    "is neither a path nor a URL.\nGive a path alone, or postgres://user:password@host/name."));

    /** A URL with something in front of it, such as psql, or with a quote after it. */
    private static final Pattern MORE_THAN_A_URL =
            Pattern.compile("(?i)(?<!^|^jdbc:)postgres(ql)?(\\+\\w+)?://|://.*['\"`”’»];?$");

    private DatabaseSetting() {}

    /** A URL as it is, or a path from {@code base}. No error quotes the value, since it may hold a password. */
    static String resolve(String given, Path base) {
        if (!given.matches("\\P{Cntrl}+")) {
            throw new SetupException(
                    "The database setting cannot be used.\nMake it a URL or the path of a file, in 'single quotes'.");
        }
        if (Database.isUrl(urlAlone(given)) && !given.matches("(?i)(jdbc:)?(sqlite3?|file):.*")) {
            return given;
        }
        for (Mistake mistake : COMMON_MISTAKES) {
            if (Pattern.compile(mistake.pattern()).matcher(given).find()) {
                throw new SetupException("The database setting " + mistake.cause());
            }
        }
        try {
            return base.resolve(given).toString();
        } catch (InvalidPathException quotesTheValue) {
            throw new SetupException(
                    "The database setting is not a path on this system.\nUse plain letters in it. On Linux, setting LANG to a UTF-8 locale may do.");
        }
    }

    /** Returns what it is given, unless that is a URL with something around it. */
    static String urlAlone(String given) {
        if (MORE_THAN_A_URL.matcher(given).find()) {
            throw new SetupException(
                    "The database setting holds more than a URL.\nGive the URL alone, with no command and no quotes, as in postgres://user:password@host/name.");
        }
        return given;
    }
}
