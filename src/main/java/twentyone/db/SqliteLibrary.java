package twentyone.db;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.sqlite.SQLiteJDBCLoader;
import org.sqlite.util.LibraryLoaderUtil;
import org.sqlite.util.OSInfo;
import twentyone.setup.SetupException;

/** Loads SQLite's native library, which the driver must first unpack into a folder that allows running code. */
final class SqliteLibrary {
    private static final String FOLDER = "org.sqlite.tmpdir";

    private static boolean loaded;

    private SqliteLibrary() {}

    static synchronized void load(Path dataFolder) {
        if (loaded) {
            return;
        }
        Path temp = Path.of(System.getProperty(FOLDER, System.getProperty("java.io.tmpdir")));
        loaded = loadIn(temp) || loadIn(dataFolder);
        if (!loaded
                && !LibraryLoaderUtil.hasNativeLib(
                        LibraryLoaderUtil.getNativeLibResourcePath(), LibraryLoaderUtil.getNativeLibName())) {
            throw new SetupException("SQLite's driver has no library for this system and processor, "
                    + OSInfo.getNativeLibFolderPathForCurrentOS()
                    + ".\nPostgreSQL works here: set TWENTYONE_DATABASE to its URL.");
        }
        if (!loaded) {
            throw new SetupException("SQLite's library loads from neither " + temp + " nor " + dataFolder
                    + ": each is mounted noexec, is full, or may not be written to.\n"
                    + "Name a folder that allows running code, with JAVA_TOOL_OPTIONS=-D" + FOLDER + "=/that/folder.");
        }
    }

    private static boolean loadIn(Path parent) {
        try {
            sweep(parent);
            Path folder = Files.createTempDirectory(parent, "twentyone");
            try {
                System.setProperty(FOLDER, folder.toString());
                return SQLiteJDBCLoader.initialize();
            } finally {
                // The file is not needed once it is loaded. Delete it now, or a killed process would leave it behind.
                delete(folder.toFile());
            }
        } catch (Exception notHere) {
            return false;
        }
    }

    /** Windows cannot delete a library that is loaded, so a later run does. A new folder may be one that another run is loading from. */
    static void sweep(Path parent) {
        long aMinuteAgo = System.currentTimeMillis() - 60_000;
        Stream.ofNullable(parent.toFile().listFiles((folder, name) -> name.matches("twentyone\\d{10,}")))
                .flatMap(Arrays::stream)
                .filter(folder -> Files.isDirectory(folder.toPath(), LinkOption.NOFOLLOW_LINKS)
                        && folder.lastModified() < aMinuteAgo)
                .forEach(SqliteLibrary::delete);
    }

    private static void delete(File folder) {
        Stream.ofNullable(folder.listFiles((parent, name) -> name.contains("sqlitejdbc")))
                .flatMap(Arrays::stream)
                .forEach(File::delete);
        folder.delete();
    }
}
