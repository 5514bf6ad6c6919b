package twentyone.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Iterables;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twentyone.setup.SetupException;
import twentyone.setup.Shell;
import twentyone.standin.Await;
import twentyone.standin.Log;
import twentyone.standin.NeedsPosix;

class SqliteFileTest {
    @TempDir
    Path folder;

    @Test
    void makesMissingFoldersWhateverTheirNames() {
        Path file = folder.resolve(OS.WINDOWS.isCurrentOs() ? "a b/ü%41#f/bot.db" : "a b/c?d=e#f/bot.db");
        Database.open(file.toString()).close();
        Database.open(file.toString()).close();
        assertThat(file).isNotEmptyFile();
    }

    private static String mode(Object path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(Path.of(path.toString())));
    }

    private static List<Long> servers(Path file) {
        try (Database database = Database.open(file.toString())) {
            return database.list(row -> row.getLong(1), "SELECT id FROM servers ORDER BY id");
        }
    }

    @Test
    @NeedsPosix
    void everythingThatIsCreatedIsForItsOwnerOnly() throws IOException {
        Path file = folder.resolve("new/data/bot.db");
        try (Database database = Database.open(file.toString())) {
            database.execute("INSERT INTO servers (id) VALUES (1)");
            Maintenance.backupInto(file.toString(), folder.resolve("new/backups"));
            try (Stream<Path> created = Files.walk(folder.resolve("new"))) {
                assertThat(created)
                        .hasSize(8)
                        .allSatisfy(path ->
                                assertThat(mode(path)).as(path.toString()).endsWith("------"));
            }
        }
    }

    @Test
    @NeedsPosix
    void anUpgradeHidesTheFileAndKeepsACopyForFourteenDays() throws IOException {
        Path file = Path.of(FormatTest.copyOfFormatOne(folder));
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));
        Path copy = Path.of(file + ".format-1-undated");
        Path replaced = Files.createFile(Path.of(file + ".replaced-1"));
        Files.setPosixFilePermissions(replaced, PosixFilePermissions.fromString("rw-r--r--"));
        Instant discordsTime = Instant.parse("2030-01-15T12:00:00Z");
        try (Log log = new Log();
                Database database = Database.open(file.toString());
                Sql old = Sql.open(new SqliteFile(copy))) {
            assertThat(List.of(mode(file), mode(file + "-wal"), mode(copy)))
                    .containsExactly("rw-r-----", "rw-r-----", "rw-------");
            assertThat(log.warningLines()).singleElement().asString().contains(copy.toString());
            assertThat(old.list(row -> 0, "SELECT id FROM session")).hasSize(9);
            assertThat(database.isNew()).isFalse();
            assertThat(mode(replaced)).isEqualTo("rw-r-----");
        }
        try (Log log = new Log();
                Database database = Database.open(file.toString())) {
            UpgradeCopies.deleteExpired(database, discordsTime);
            copy = Path.of(file + ".format-1-2030-01-15-120000-000");
            assertThat(log.warningLines()).singleElement().asString().contains("run: " + Shell.restore(copy));
            UpgradeCopies.deleteExpired(
                    database, discordsTime.plus(Duration.ofDays(14)).minusSeconds(1));
            assertThat(copy).exists();
            UpgradeCopies.deleteExpired(database, discordsTime.plus(Duration.ofDays(14)));
            assertThat(copy).doesNotExist();
        }
    }

    @Test
    void withoutItsCopyThereIsNoUpgrade() throws IOException {
        Path file = Path.of(FormatTest.copyOfFormatOne(folder));
        byte[] before = Files.readAllBytes(file);
        Files.createDirectories(Path.of(file + ".format-1-undated", "in the way"));
        assertThatThrownBy(() -> Database.open(file.toString())).hasMessageContaining("was not upgraded");
        assertThat(file).hasBinaryContent(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"file", "folder", "replaced"})
    @NeedsPosix
    void whatWasStoredInADeletedFileIsRescued(String what) throws IOException {
        Path file = folder.resolve("data/bot.db");
        Path other = folder.resolve("other.db");
        Database.open(other.toString()).close();
        Database database = Database.open(file.toString());
        try (Watchdog watchdog = new Watchdog(database)) {
            database.execute("INSERT INTO servers (id) VALUES (1)");
            Await.until("a checkpoint", () -> Path.of(file + "-wal").toFile().length() == 0);
            switch (what) {
                case "file" -> Files.delete(file);
                case "folder" -> MoreFiles.deleteRecursively(file.getParent());
                default -> Files.move(other, file, StandardCopyOption.REPLACE_EXISTING);
            }
            database.execute("INSERT INTO servers (id) VALUES (2)");
            assertThatThrownBy(watchdog.unusable()::join).hasMessageContaining("deleted or replaced");
        }
        assertThat(servers(Iterables.getOnlyElement(List.of(file.getParent()
                                .toFile()
                                .listFiles(each -> each.getName().contains("rescued"))))
                        .toPath()))
                .containsExactly(1L, 2L);
        assertThat(servers(file)).isEmpty();
    }

    @Test
    @NeedsPosix
    void aFileThatIsOverwrittenWithAnOlderCopyIsNoticedAndLeftWhole() throws IOException {
        Path file = folder.resolve("bot.db");
        Database.open(file.toString()).close();
        byte[] older = Files.readAllBytes(file);
        Database database = Database.open(file.toString());
        try (Watchdog watchdog = new Watchdog(database)) {
            database.execute("INSERT INTO servers (id) VALUES (1)");
            Await.until("a checkpoint", () -> Path.of(file + "-wal").toFile().length() == 0);
            database.execute("INSERT INTO servers (id) VALUES (2)");
            Files.write(file, older);
            assertThatThrownBy(watchdog.unusable()::join).hasMessageContaining("deleted or replaced");
        }
        assertThat(file).hasBinaryContent(older);
        assertThat(Path.of(file + "-wal")).doesNotExist();
    }

    @Test
    void leavesAStrangersFileUntouched() throws Exception {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "milk");
        Path other = folder.resolve("other.db");
        try (Sql sql = Sql.open(new SqliteFile(Files.createFile(other)))) {
            sql.execute("CREATE TABLE sessions (id INTEGER)");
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

    @Test
    void aCopyFromTheLastReleaseGoesByItsOwnDateAndAnUnfinishedOneAtTheStart() throws IOException {
        Path file = folder.resolve("bot.db");
        Instant made = Instant.parse("2030-01-01T00:00:00Z");
        Files.setLastModifiedTime(Files.createFile(Path.of(file + ".format-2")), FileTime.from(made));
        Files.createFile(Files.createDirectory(folder.resolve("partial-" + UUID.randomUUID()))
                .resolve("copy1.tmp"));
        Files.createDirectory(folder.resolve("partial-notes"));
        try (Database database = Database.open(file.toString())) {
            for (int check = 0; check < 2; check++) {
                UpgradeCopies.deleteExpired(database, made.plus(Duration.ofDays(14)));
            }
            assertThat(database.list(row -> row.getInt(1), "PRAGMA fullfsync")).containsExactly(1);
        }
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("bot.db", "bot.db-lock", "partial-notes");
    }

    @Test
    @EnabledOnOs(OS.WINDOWS)
    void onWindowsANewFolderIsItsOwnersAlone() throws IOException {
        Path data = folder.resolve("data");
        Database.open(data.resolve("below/bot.db").toString()).close();
        assertThat(Files.getFileAttributeView(data, AclFileAttributeView.class).getAcl())
                .extracting(AclEntry::principal)
                .contains(Files.getOwner(data))
                .allMatch(who -> !who.getName().matches("(?i).*(Everyone|Users)"));
    }

    @Test
    void aWindowsShareIsNoHostToSqlite() {
        assertThat(SqliteFile.url(URI.create("file://nas/share/a.db")))
                .isEqualTo("jdbc:sqlite:file:////nas/share/a.db");
        assertThat(SqliteFile.url(URI.create("file:///C:/a.db"))).isEqualTo("jdbc:sqlite:file:///C:/a.db");
    }
}
