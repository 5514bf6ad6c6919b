package twentyone.db;

import com.google.common.base.Throwables;
import java.security.GeneralSecurityException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.CoreErrorCode;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;
import twentyone.setup.SetupException;

/** The migrations, and what to tell a host when a database cannot be opened. */
final class Schema {

    /** The number of the newest migration. */
    static final int FORMAT = 4;

    private Schema() {}

    static Flyway of(Location location) {
        return Flyway.configure()
                .dataSource(location.dataSource(true))
                .locations("classpath:twentyone/db")
                .placeholders(Map.of("keyed", location instanceof SqliteFile ? "WITHOUT ROWID" : ""))
                // By default, Flyway would also accept a database with the migrations of a newer release.
                .ignoreMigrationPatterns("*:pending")
                .load();
    }

    static SetupException explain(Location location, Exception failure) {
        if (failure instanceof FlywayValidateException) {
            return new SetupException("The database " + location
                    + " was written by a newer release or another program, so it was left untouched.\n"
                    + "Upgrade twentyone, or set TWENTYONE_DATABASE to a backup from this release.");
        }
        if (failure instanceof FlywayException flyway
                && flyway.getErrorCode() == CoreErrorCode.NON_EMPTY_SCHEMA_WITHOUT_SCHEMA_HISTORY_TABLE) {
            return new SetupException(location
                    + " holds other tables, so it was left untouched.\nGive the bot an empty database that it owns.");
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
