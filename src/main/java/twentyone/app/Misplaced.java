package twentyone.app;

import com.google.common.io.MoreFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import twentyone.setup.Shell;

/** Finds a file whose name or folder is nearly right, as when an editor has added {@code .txt}. It never reads one. */
final class Misplaced {
    private Misplaced() {}

    /** A sentence for each such file in the right file's folder, or in the one above. */
    static List<String> near(Path right) {
        Path file = right.toAbsolutePath().normalize();
        String name = String.valueOf(file.getFileName());
        Pattern nearly = Pattern.compile("(?i)\\.?(%s(\\.(txt|rtf|toml))*|%s\\.txt)"
                .formatted(Pattern.quote(name), Pattern.quote(MoreFiles.getNameWithoutExtension(file))));
        return Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
                .limit(2)
                .flatMap(
                        folder -> Stream.ofNullable(folder.toFile().listFiles()).flatMap(Arrays::stream))
                .filter(found ->
                        found.isFile() && nearly.matcher(found.getName()).matches() && !found.equals(file.toFile()))
                .sorted()
                .map(found -> "The file " + found + " is not read. It must be called " + name + ", and be in "
                        + file.getParent() + ".")
                .toList();
    }

    /** Only Docker reads a {@code .env}. Whoever has the token's variable set has loaded theirs in some other way. */
    static List<String> dotEnv(Environment environment) {
        return Stream.of(
                        environment.home().resolve(".env"),
                        Shell.jar().toAbsolutePath().resolveSibling(".env"))
                .map(Path::normalize)
                .distinct()
                .filter(file -> Files.isRegularFile(file)
                        && environment.get("DISCORD_TOKEN").isEmpty())
                .map(
                        file -> "The file " + file
                                + " is not read, except by Docker. The token goes in data/token, and settings in data/twentyone.toml.")
                .toList();
    }
}
