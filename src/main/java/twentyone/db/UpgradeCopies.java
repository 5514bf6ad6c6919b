package twentyone.db;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfoService;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.setup.SetupException;

/** The copy of a SQLite database that is made before a migration, so that the host can go back to the old release. */
public final class UpgradeCopies {
    private static final Logger LOG = LoggerFactory.getLogger(UpgradeCopies.class);

    /** A copy is not kept for ever, because it holds members who may ask to be forgotten. */
    private static final Duration KEPT = Duration.ofDays(14);

    /** The host's clock may be wrong, so a new copy has this time until Discord's is known. */
    private static final FileTime UNDATED = FileTime.from(Instant.parse("2200-01-01T00:00:00Z"));

    private UpgradeCopies() {}

    static void makeIfMigrating(SqliteFile file) {
        Flyway schema = Schema.of(file);
        MigrationInfoService migrations = schema.info();
        if (migrations.current() == null || migrations.pending().length == 0) {
            return;
        }
        schema.validate();
        Path copy =
                path(file, Integer.parseInt(migrations.current().getVersion().getVersion()));
        try {
            // One from an earlier attempt is older than the database, which is still in the same format.
            Files.deleteIfExists(copy);
            Backups.make(file, copy);
            Files.setLastModifiedTime(copy, UNDATED);
        } catch (IOException | SetupException e) {
            throw new SetupException(
                    "The database was not upgraded, because it must be copied first. " + e.getMessage());
        }

        LOG.warn(
                "The database is being upgraded. To go back to the old release, put {} in its place. That copy is deleted after {} days.",
                copy,
                KEPT.toDays());
    }

    public static void deleteExpired(Database database, Instant now) {
        for (int format = 1; database.location instanceof SqliteFile && format < Schema.FORMAT; format++) {
            Path copy = path(database.location, format);
            try {
                if (!Files.exists(copy)) {
                    continue;
                }
                Instant made = Files.getLastModifiedTime(copy).toInstant();
                if (made.isAfter(now.plus(KEPT))) {
                    Files.setLastModifiedTime(copy, FileTime.from(now));
                } else if (!now.isBefore(made.plus(KEPT))) {
                    Files.delete(copy);
                    LOG.info("Deleted {}, the copy from before the upgrade", copy);
                }
            } catch (IOException e) {
                LOG.debug("The copy from before the upgrade stays for now: {}", e.toString());
            }
        }
    }

    private static Path path(Location file, int format) {
        return Path.of(file + ".format-" + format);
    }
}
