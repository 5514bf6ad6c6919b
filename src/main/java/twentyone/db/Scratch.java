package twentyone.db;

import static java.util.Objects.requireNonNullElse;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.UUID;

/** A temporary folder, for its owner only. It is deleted when it is closed, and also if the process is stopped. */
final class Scratch implements Closeable {
    final Path folder;
    private final Thread atExit = new Thread(this::delete);

    /** It is beside that file, so that its contents can be moved there in one step. */
    Scratch(Path beside) throws IOException {
        folder = beside.resolveSibling("partial-" + UUID.randomUUID());
        Runtime.getRuntime().addShutdownHook(atExit);
        PrivateFiles.createParent(folder.resolve("any"));
    }

    /** Deletes the folders beside that file that a killed process has left. They hold members who may since have been forgotten. */
    static void sweep(Path beside) throws IOException {
        try (DirectoryStream<Path> left =
                Files.newDirectoryStream(beside.getParent(), "partial-????????-????-????-????-????????????")) {
            left.forEach(Scratch::delete);
        }
    }

    @Override
    public void close() {
        delete();
        try {
            Runtime.getRuntime().removeShutdownHook(atExit);
        } catch (IllegalStateException stopping) {
            // The hook finds nothing left to delete.
        }
    }

    private synchronized void delete() {
        delete(folder);
    }

    /** While the process stops, another thread may still be adding a file, so this may take a few rounds. */
    private static void delete(Path folder) {
        for (int round = 0; round < 10 && Files.exists(folder); round++) {
            Arrays.stream(requireNonNullElse(folder.toFile().listFiles(), new File[0]))
                    .forEach(File::delete);
            folder.toFile().delete();
        }
    }
}
