package twentyone.db;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteLibraryTest {
    @TempDir
    Path temp;

    private Path folder(String name, String file, Duration age) throws IOException {
        Path folder = Files.createDirectory(temp.resolve(name));
        Files.createFile(folder.resolve(file));
        return Files.setLastModifiedTime(folder, FileTime.from(Instant.now().minus(age)));
    }

    @Test
    void onlyTheLibrariesOfEarlierRunsAreSwept() throws IOException {
        Path left = folder("twentyone12345678901", "sqlite-3-sqlitejdbc.dll", Duration.ofHours(1));
        Path loading = folder("twentyone12345678902", "sqlite-3-sqlitejdbc.dll", Duration.ofHours(-1));
        Path hosts = folder("twentyone12345678903", "sqlite-notes.txt", Duration.ofHours(1));

        SqliteLibrary.sweep(temp);

        assertThat(left).doesNotExist();
        assertThat(loading).isNotEmptyDirectory();
        assertThat(hosts).isNotEmptyDirectory();
    }
}
