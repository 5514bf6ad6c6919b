package twentyone.setup;

import com.google.common.base.Splitter;
import java.io.File;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes commands for a host to paste into the kind of shell that started this process. */
public final class Shell {
    private static final boolean IS_WINDOWS = File.separatorChar == '\\';

    private Shell() {}

    /** The command that restores that file, into the database that this process uses. */
    public static String restore(Object file) {
        // In a POSIX shell these may have been set for one command only. A URL would hold a password.
        String variables = Stream.of("TWENTYONE_CONFIG", "TWENTYONE_DATABASE")
                .filter(name ->
                        !IS_WINDOWS && System.getenv().getOrDefault(name, "").matches("[^:]+"))
                .map(name -> name + "=" + quote(System.getenv(name)) + " ")
                .collect(Collectors.joining());
        return variables + program() + " restore " + quote(file);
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
        if (IS_WINDOWS) {
            // Both of its shells take double quotes, but in those PowerShell would expand $name.
            return text.matches(".*(\\$\\w|`).*") ? "'" + text.replace("'", "''") + "'" : '"' + text + '"';
        }
        return "'" + text.replace("'", "'\\''") + "'";
    }
}
