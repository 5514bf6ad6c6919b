package twentyone.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import twentyone.setup.SetupException;

class SqliteFileTest {
    @TempDir
    Path folder;

    @Test
    void makesMissingFoldersWhateverTheirNames() {
        Path file = folder.resolve("a b/c?d=e#f/bot.db");
        Database.open(file.toString()).close();
        Database.open(file.toString()).close();
        assertThat(file).isNotEmptyFile();
    }

    @Test
    void leavesAStrangersFileUntouched() throws Exception {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "milk");
        Path other = folder.resolve("other.db");
        try (Sql sql = Sql.open(new SqliteFile(other))) {
            sql.execute("CREATE TABLE session (id INTEGER)");
        }
        for (Path file : List.of(notes, other)) {
            byte[] before = Files.readAllBytes(file);
            assertThatThrownBy(() -> Database.open(file.toString()))
                    .isInstanceOf(SetupException.class)
                    .hasMessageContaining("not a twentyone database");
            assertThat(file).hasBinaryContent(before);
        }
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("notes.txt", "other.db");
    }

    @Test
    void namesAPathThatCannotBeWritten() throws IOException {
        Path file = Files.createFile(folder.resolve("file")).resolve("bot.db");
        assertThatThrownBy(() -> Database.open(file.toString()))
                .hasMessageContainingAll("cannot be written", "TWENTYONE_DATABASE");
    }
}
