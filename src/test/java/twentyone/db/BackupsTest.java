package twentyone.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import twentyone.standin.Await;
import twentyone.standin.NeedsPosix;

class BackupsTest {
    @TempDir
    Path folder;

    private String location() {
        return folder.resolve("data/bot.db").toString();
    }

    private static void store(Database database, long server) {
        database.execute("INSERT INTO servers (id) VALUES (?)", server);
    }

    private static List<Long> stored(Object location) {
        try (Database database = Database.open(location.toString())) {
            return database.list(row -> row.getLong(1), "SELECT id FROM servers ORDER BY id");
        }
    }

    private Path backupOfOneRow() {
        try (Database database = Database.open(location())) {
            store(database, 1);
            return Maintenance.backupInto(location(), folder.resolve("backups"));
        }
    }

    @Test
    void theMainFileAloneIsSoonWhole() throws IOException {
        Path log = Path.of(location() + "-wal");
        Database database = Database.open(location());
        try (Watchdog watchdog = new Watchdog(database)) {
            store(database, 1);
            assertThat(log).isNotEmptyFile();
            Await.until("an empty log", () -> log.toFile().length() == 0);
            assertThat(stored(Files.copy(Path.of(location()), folder.resolve("copy.db"))))
                    .containsExactly(1L);
            store(database, 2);
            assertThat(watchdog.unusable()).isNotDone();
        }
        assertThat(log.toFile().length()).isZero();
    }

    @Test
    void aRestoreIsNotSpoiledByAStaleLogAndLosesNothing() throws IOException {
        Path backup = backupOfOneRow();
        byte[] before = Files.readAllBytes(backup);
        byte[] staleLog;
        try (Database database = Database.open(location())) {
            store(database, 2);
            staleLog = Files.readAllBytes(Path.of(location() + "-wal"));
        }
        Files.write(Path.of(location() + "-wal"), staleLog);

        Path aside = Maintenance.restore(location(), backup).orElseThrow();

        assertThat(stored(location())).containsExactly(1L);
        assertThat(stored(aside)).containsExactly(1L, 2L);
        assertThat(backup).hasBinaryContent(before);
        assertThat(backup.getParent().toFile().list())
                .singleElement()
                .asString()
                .matches("twentyone-\\d{4}-.*\\.db");
    }

    @Test
    @NeedsPosix
    void aRestoreKeepsTheGroupsAccess() throws IOException {
        Path backup = backupOfOneRow();
        Files.setPosixFilePermissions(Path.of(location()), PosixFilePermissions.fromString("rw-rw-r--"));
        Maintenance.restore(location(), backup);

        for (String part : List.of("", "-lock")) {
            assertThat(Files.getPosixFilePermissions(Path.of(location() + part)))
                    .isEqualTo(PosixFilePermissions.fromString("rw-rw----"));
        }
    }

    @Test
    void aDamagedDatabaseFailsTheCheckAndIsNotBackedUp() {
        try (Database database = Database.open(location())) {
            store(database, 1);
            // The index now claims a row that it does not have.
            database.runAsGroup(() -> {
                database.execute("PRAGMA writable_schema = ON");
                database.execute(
                        "UPDATE sqlite_schema SET sql = replace(sql, 'IS NOT NULL', 'IS NULL') WHERE name = 'server_removed'");
            });
        }
        try (Database database = Database.open(location())) {
            assertThat(database.isStillDamaged(catchThrowableOfType(
                            DatabaseException.class, () -> database.execute("DELETE FROM servers WHERE id = 1"))))
                    .isTrue();
        }
        assertThatThrownBy(() -> Maintenance.check(location())).hasMessageContaining("is damaged");
        assertThatThrownBy(() -> Maintenance.backupInto(location(), folder.resolve("backups")))
                .hasMessageContaining("is damaged");
        assertThat(folder.resolve("backups")).isEmptyDirectory();
    }

    @Test
    void aLockedDatabaseIsNotCalledDamaged() {
        Database.open(location()).close();
        try (Sql other = Sql.open(Location.of(location()))) {
            other.list(row -> 0, "PRAGMA locking_mode = EXCLUSIVE");
            other.execute("BEGIN EXCLUSIVE");
            assertThatThrownBy(() -> Maintenance.check(location())).hasMessageContaining("locked by another program");
        }
    }

    @ParameterizedTest
    @CsvSource({"10, not a twentyone database", "9000, damaged"})
    void aBackupThatWasCutShortIsRefused(int bytesLeft, String why) throws IOException {
        Path backup = backupOfOneRow();
        Files.write(backup, Arrays.copyOf(Files.readAllBytes(backup), bytesLeft));
        assertThatThrownBy(() -> Maintenance.restore(location(), backup)).hasMessageContaining(why);
        assertThat(folder.resolve("data").toFile().list())
                .noneMatch(name -> name.contains("replaced") || name.contains("partial"));
        assertThat(stored(location())).containsExactly(1L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bot", "doctor", "backup", "restore"})
    void aBackupThatIsPutInPlaceByHandIsNotSpoiledByTheOldLog(String firstCommand) throws IOException {
        Path backup = backupOfOneRow();
        Path log = Path.of(location() + "-wal");
        byte[] afterACrash;
        try (Database database = Database.open(location())) {
            LongStream.range(2, 500).forEach(server -> store(database, server));
            afterACrash = Files.readAllBytes(log);
        }
        Files.write(log, afterACrash);
        Files.copy(backup, Path.of(location()), StandardCopyOption.REPLACE_EXISTING);

        switch (firstCommand) {
            case "doctor" -> Maintenance.check(location());
            case "backup" -> Maintenance.backupInto(location(), folder.resolve("more"));
            case "restore" -> Maintenance.restore(location(), Path.of(location()));
            default -> {}
        }
        assertThat(stored(location())).containsExactly(1L);
        assertThat(folder.resolve("data")).isDirectoryContaining("glob:**.replaced-*-wal");
    }
}
