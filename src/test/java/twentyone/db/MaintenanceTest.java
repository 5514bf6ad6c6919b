package twentyone.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import twentyone.service.ServiceTest;
import twentyone.settings.Choices;

class MaintenanceTest extends ServiceTest {
    static final String NEWER_MIGRATION = """
                INSERT INTO flyway_schema_history (installed_rank, version, description, type, script, checksum, installed_by, execution_time, success)
                VALUES (999, '999', 'future', 'SQL', 'V999__future.sql', 1, 'test', 1, true)""";

    private void playSomething() {
        beat(HOST, GUEST, Choices.NONE);
        settings.change(PLACE.server(), target(9).overrides(), false);
        solo.start(by(THIRD), Choices.NONE, true);
    }

    @Test
    void aBackupIsWholeAndOverwritesNothing() {
        playSomething();
        Path copy = folder.resolve("backups/copy.db");
        if (engine == Engine.POSTGRESQL) {
            assertThatThrownBy(() -> Maintenance.backup(location, copy)).hasMessageContaining("pg_dump");
            return;
        }
        Maintenance.backup(location, copy);
        assertThatThrownBy(() -> Maintenance.backup(location, copy)).hasMessageContaining("already exists");
        try (Database restored = Database.open(copy.toString())) {
            assertThat(Dump.of(restored)).isEqualTo(Dump.of(database));
        }
    }

    @Test
    void aNewerReleasesDatabaseIsRefusedUntouched() {
        playSomething();
        assertThat(Maintenance.check(location)).startsWith(database.toString());
        database.execute(NEWER_MIGRATION);
        database.close();
        assertThatThrownBy(() -> Database.open(location)).hasMessageContaining("newer release");
        assertThatThrownBy(() -> Maintenance.check(location)).hasMessageContaining("newer release");
    }
}
