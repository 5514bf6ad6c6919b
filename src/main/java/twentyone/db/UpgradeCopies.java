package twentyone.db;

import com.google.common.collect.Comparators;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.setup.SetupException;
import twentyone.setup.Shell;

/** The copy of a SQLite database that is made before a migration, so that the host can go back to the old release. */
public final class UpgradeCopies {
    private static final Logger LOG = LoggerFactory.getLogger(UpgradeCopies.class);

    /** A copy is not kept for ever, because it holds members who may ask to be forgotten. */
    private static final Duration KEPT = Duration.ofDays(14);

    /** The host's clock may be wrong, so a new copy has this in place of its date until Discord's time is known. */
    private static final String UNDATED = "-undated";

    /** Release 2.0.0 put nothing after the format, and dated a copy by its file's time. */
    private static final String NAME = "(\\.format-\\d+)(" + UNDATED + "|-(\\d{4}-\\d\\d-\\d\\d-\\d{6}-\\d{3}))?";

    private UpgradeCopies() {}

    static void makeIfMigrating(SqliteFile file) {
        int format = Schema.formatOf(file);
        if (format == 0 || format >= Schema.FORMAT) {
            return;
        }
        Schema.of(file).validate();
        Path copy = Path.of(file + ".format-" + format + UNDATED);
        try {
            // One from an earlier attempt is older than the database, which is still in the same format.
            Files.deleteIfExists(copy);
            Backups.make(file, copy);

        } catch (IOException | SetupException e) {
            throw new SetupException(
                    "The database was not upgraded, because it must be copied first. " + e.getMessage());
        }

        LOG.warn(
                "The database is being upgraded. Its copy, {}, is kept for {} days, and gets the date in its name once Discord is reached.",
                copy,
                KEPT.toDays());
    }

    /** Puts the date in the name of a new copy, and deletes an old one. */
    public static void deleteExpired(Database database, Instant now) {
        if (database.location instanceof SqliteFile) {
            Pattern name = Pattern.compile(Pattern.quote(database.toString()) + NAME);
            try (Stream<Path> files = Files.list(Path.of(database.toString()).getParent())) {
                for (Path file : files.toList()) {
                    Matcher parts = name.matcher(file.toString());
                    if (parts.matches()) {
                        lookAfter(file, database + parts.group(1), parts, now);
                    }
                }
            } catch (IOException e) {
                throw new DatabaseException("The copy from before the upgrade cannot be dated or deleted: " + e, e);
            }
        }
    }

    private static void lookAfter(Path copy, String stem, Matcher name, Instant now) throws IOException {
        if (name.group(3) == null) {
            Instant made = name.group(2) == null
                    ? Comparators.min(Files.getLastModifiedTime(copy).toInstant(), now)
                    : now;
            Path dated = Files.move(copy, Path.of(stem + "-" + Backups.TIME.format(made)));
            LOG.warn(
                    "To go back to the old release, stop the bot and run: {}\nOn a panel, put that copy in the database's place instead, and delete the files beside it that end in -wal and -shm.",
                    Shell.restore(dated));
        } else if (!now.isBefore(
                Backups.TIME.parse(name.group(3), Instant::from).plus(KEPT))) {
            Files.delete(copy);
            LOG.info("Deleted {}, the copy from before the upgrade", copy);
        }
    }
}
