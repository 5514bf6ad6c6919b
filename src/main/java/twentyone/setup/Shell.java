package twentyone.setup;

import com.google.common.base.Splitter;
import java.io.File;
import java.nio.file.Path;

/** Writes commands for a host to paste into the kind of shell that started this process. */
public final class Shell {
    private static final boolean IS_WINDOWS = File.separatorChar == '\\';

    private Shell() {}

    /** The command that restores that file, into the database that this process uses. */
    public static String restore(Object file) {
        String database = System.getenv("TWENTYONE_DATABASE");
        // In a POSIX shell it may have been set for this one command. A URL would hold a password.
        String variable = IS_WINDOWS || database == null || database.contains(":")
                ? ""
                : "TWENTYONE_DATABASE=" + quote(database) + " ";
        return variable + program() + " restore " + quote(file);
    }

    /** The launcher if it started this process, and else Java with the jar. */
    public static String program() {
        String checkout = System.getProperty("twentyone.home");
        return checkout == null ? "java -jar " + quote(jar()) : quote(Path.of(checkout, "twentyone"));
    }

    public static Path jar() {
        return Path.of(Splitter.on(File.pathSeparator)
                .splitToList(System.getProperty("java.class.path"))
                .get(0));
    }

    private static String quote(Object word) {
        String text = word.toString();
        if (text.matches(IS_WINDOWS ? "[\\w.:\\\\/-]+" : "[\\w./-]+")) {
            return text;
        }
        return IS_WINDOWS ? '"' + text + '"' : "'" + text.replace("'", "'\\''") + "'";
    }
}
