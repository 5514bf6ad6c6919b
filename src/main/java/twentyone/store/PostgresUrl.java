package twentyone.store;

import java.io.Closeable;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import okhttp3.HttpUrl;
import org.postgresql.PGProperty;
import org.postgresql.ds.PGSimpleDataSource;

/** A PostgreSQL database. The driver never sees the URL, because it would log the password in it. */
final class PostgresUrl implements Location {
    private static final int HTTP_PORT = 80;
    private static final int DEFAULT_PORT = 5432;
    private static final long MIGRATION_LOCK = 0x54573231;

    private final HttpUrl url;

    private PostgresUrl(HttpUrl url) {
        this.url = url;
    }

    static PostgresUrl parse(String given) {
        // Unlike java.net.URI, HttpUrl keeps a host such as db_1.
        Matcher scheme = Pattern.compile("(?i)postgres(ql)?://").matcher(given);
        HttpUrl url = scheme.lookingAt() ? HttpUrl.parse("http://" + given.substring(scheme.end())) : null;
        // A stray @ means that a password has spilled into parts that are logged.
        if (url == null || url.fragment() != null || (url.encodedPath() + url.queryParameterNames()).contains("@")) {
            throw new DatabaseSetupException(
                    "The database URL cannot be read.\nWrite it as postgres://user:password@host/name,"
                            + " with any / ? # or % in the password escaped, such as %2F for /.");
        }
        return new PostgresUrl(url);
    }

    @Override
    public DataSource dataSource(boolean patient) {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setServerNames(new String[] {url.host().contains(":") ? "[" + url.host() + "]" : url.host()});
        source.setPortNumbers(new int[] {port()});
        source.setDatabaseName(url.pathSegments().get(0));
        source.setUser(url.username());
        source.setPassword(url.password());
        source.setApplicationName("twentyone");
        source.setLoginTimeout(5);
        source.setSocketTimeout(patient ? 0 : 1);
        for (String name : url.queryParameterNames()) {
            PGProperty known = PGProperty.forName(name);
            if (known != null) {
                source.setProperty(known, url.queryParameter(name));
            }
        }
        return source;
    }

    /** Processes that start together take turns, so that none sees a schema that is half made. */
    @Override
    public Closeable claim(Runnable migrate) throws SQLException {
        try (Connection connection = dataSource(true).getConnection();
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            statement.execute("SELECT pg_advisory_xact_lock(" + MIGRATION_LOCK + ")");
            migrate.run();
        }
        return () -> {};
    }

    @Override
    public int writers() {
        return 4;
    }

    @Override
    public String fix() {
        return "Check that the server runs, that the URL is right, and that the database is empty or the bot's own.";
    }

    private int port() {
        return url.port() == HTTP_PORT ? DEFAULT_PORT : url.port();
    }

    @Override
    public String toString() {
        return "postgres://" + url.host() + ":" + port() + url.encodedPath();
    }
}
