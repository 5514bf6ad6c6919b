package twentyone.db;

import com.google.common.base.Throwables;
import java.security.GeneralSecurityException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;
import twentyone.setup.SetupException;

/** The migrations, and what to tell a host when a database cannot be opened. */
final class Schema {

    /** The number of the newest migration. */
    static final int FORMAT = 4;

    /** The host may keep tables of their own beside these. */
    static final List<String> TABLES = List.of(
            "channels",
            "daily_posts",
            "forgetting",
            "group_streaks",
            "posted_channels",
            "puzzles",
            "requests",
            "rivalries",
            "runs",
            "seats",
            "servers",
            "sessions",
            "shares",
            "standings",
            "tallies");

    private Schema() {}

    static Flyway of(Location location) {
        return of(location, FORMAT);
    }

    /** The migrations up to that format. */
    static Flyway of(Location location, int format) {
        return Flyway.configure()
                .target(Integer.toString(format))
                // Flyway would refuse a schema that has so much as a function in it. We check for a stranger's tables
                // ourselves.
                .baselineOnMigrate(true)
                .baselineVersion("0")
                .dataSource(location.dataSource(true))
                .locations("classpath:twentyone/db")
                .callbacks(new OldLayouts())
                .placeholders(Map.of("keyed", location instanceof SqliteFile ? "WITHOUT ROWID" : ""))
                // By default, Flyway would also accept a database with the migrations of a newer release.
                .ignoreMigrationPatterns("*:pending")
                .load();
    }

    /** The format that is stored there, or 0 if there is none. */
    static int formatOf(Location location) {
        MigrationInfo current = of(location).info().current();
        return current == null ? 0 : Integer.parseInt(current.getVersion().getVersion());
    }

    static SetupException explain(Location location, Exception failure) {
        if (failure instanceof FlywayValidateException) {
            return new SetupException("The database " + location
                    + " was written by a newer release or another program, so it was left untouched.\n"
                    + "Upgrade twentyone, or set TWENTYONE_DATABASE to a backup from this release.");
        }

        Throwable cause = Throwables.getRootCause(failure);
        if (cause instanceof GeneralSecurityException) {
            return new SetupException(
                    "The certificate of " + location
                            + " is not one that Java trusts.\nAdd sslrootcert=FILE to the URL, with the file of the authority that signed it.");
        }
        if (cause instanceof SQLiteException busy && busy.getErrorCode() == SQLiteErrorCode.SQLITE_BUSY.code) {
            return new SetupException(
                    "The database " + location + " is locked by another program.\nClose that program, and try again.");
        }
        String why = cause instanceof SQLException || cause instanceof FlywayException
                ? String.valueOf(cause.getMessage())
                : cause.toString();
        // The first sentence says what is wrong. The rest is advice for programmers.
        return new SetupException(
                "The database " + location + " cannot be opened: " + why.replaceFirst("(?s)(\\.( |$)|\\.?\n).*", "")
                        + ".\n" + location.fix(),
                PostgresChecks.isTransient(failure) ? Duration.ZERO : null);
    }
}
