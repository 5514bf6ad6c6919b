package twentyone.db;

import java.io.Closeable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import okhttp3.HttpUrl;
import org.postgresql.PGProperty;
import org.postgresql.ds.PGSimpleDataSource;
import org.postgresql.ssl.DefaultJavaSSLFactory;
import org.postgresql.ssl.LibPQFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.setup.SetupException;

/** A PostgreSQL database. The driver never sees the URL, because it would log the password in it. */
final class PostgresUrl implements Location {

    private static final int DEFAULT_PORT = 5432;
    private static final long MIGRATION_LOCK = 0x54573231;

    private static final Pattern UNIX_SOCKET = Pattern.compile("(?i)^([^/]*@)?(/|%2F|:\\d+/)|[?&]host=");
    private static final Logger LOG = LoggerFactory.getLogger(PostgresUrl.class);

    private final HttpUrl url;
    private final int port;
    private final List<String> ignored;
    private final Map<PGProperty, String> parameters;

    private PostgresUrl(HttpUrl url, int port) {
        this.port = port;
        this.url = url;
        this.parameters = PostgresParameters.of(url);
        this.ignored = PostgresParameters.ignored(url);
    }

    static PostgresUrl parse(String given) {
        Matcher scheme =
                Pattern.compile("(?i)(?:jdbc:)?([a-z0-9]+)(?:\\+\\w+)?://").matcher(given);
        boolean hasScheme = scheme.lookingAt();
        if (hasScheme && !scheme.group(1).matches("(?i)postgres(ql)?")) {
            throw new SetupException(
                    scheme.group(1)
                            + ":// databases are not supported.\nGive the path of a SQLite file, or postgres://user:password@host/name.");
        }
        String rest = hasScheme ? given.substring(scheme.end()) : "";
        if (UNIX_SOCKET.matcher(rest).find()) {
            throw new SetupException(
                    "A Unix socket is not supported, and nor is a host given as a parameter.\nConnect over TCP, as in postgres://user:password@localhost/name.");
        }
        // Unlike java.net.URI, HttpUrl keeps a host such as db_1.
        HttpUrl url = HttpUrl.parse("http://" + rest);
        // A stray @ means that part of the password was parsed as the path or the query, which are logged.
        if (url == null || url.fragment() != null || (url.encodedPath() + url.queryParameterNames()).contains("@")) {
            throw new SetupException("The database URL cannot be read.\nWrite it as postgres://user:password@host/name,"
                    + " with any / ? # or % in the password escaped, such as %2F for /.");
        }
        // Without a port of its own, the URL would get another default for https than for http.
        boolean hasPort = HttpUrl.get("https://" + rest).port() == url.port();
        return new PostgresUrl(url, hasPort ? url.port() : DEFAULT_PORT);
    }

    @Override
    public DataSource dataSource(boolean longTimeouts) {
        PGSimpleDataSource source = new PGSimpleDataSource() {
            /** The pool would set this to its own timeout, which is too short to log in to a distant server. */
            @Override
            public void setLoginTimeout(int seconds) {}
        };
        source.setServerNames(new String[] {url.host().contains(":") ? "[" + url.host() + "]" : url.host()});
        source.setPortNumbers(new int[] {port});
        source.setDatabaseName(url.pathSegments().get(0));
        source.setUser(url.username());
        source.setPassword(url.password());
        source.setApplicationName("twentyone");
        source.setProperty(PGProperty.LOGIN_TIMEOUT, "5");
        // Behind a pooler, the next statement may run on a connection where nothing was prepared.
        source.setPrepareThreshold(0);
        // The driver asks the server to cancel first. If it only hung up, a statement that waits for a lock would stay.
        source.setProperty(PGProperty.QUERY_TIMEOUT, longTimeouts ? "0" : "1");
        source.setCancelSignalTimeout(1);
        source.setSocketTimeout(longTimeouts ? 0 : 2);
        parameters.forEach(source::setProperty);
        useJavasCertificates(source);
        return source;
    }

    /**
     * By default the driver only trusts ~/.postgresql/root.crt, which most hosts do not have. Use Java's certificates
     * then.
     */
    private static void useJavasCertificates(PGSimpleDataSource source) {
        String root = source.getSslRootCert();
        boolean asked = "system".equals(root);
        boolean hasNoOther = root == null
                && source.getSslCert() == null
                && !Files.exists(Path.of(System.getProperty("user.home"), ".postgresql", "root.crt"));

        if ((asked || (hasNoOther && String.valueOf(source.getSslMode()).startsWith("verify")))
                && LibPQFactory.class.getName().equals(source.getSslfactory())) {
            source.setSslfactory(DefaultJavaSSLFactory.class.getName());
        }
    }

    /** Processes that start together take turns, so that none sees a half-migrated schema. */
    @Override
    public Closeable acquire(Runnable migrate) {
        try (Sql sql = Sql.open(this)) {
            PostgresChecks.tooFar(this, PostgresChecks.roundTrip(sql))
                    .ifPresent(advice -> LOG.warn(advice.replace('\n', ' ')));
            warning().ifPresent(LOG::warn);
            PostgresChecks.requireRights(this, sql);
            sql.transaction(() -> {
                sql.list(row -> 0, "SELECT pg_advisory_xact_lock(?)", MIGRATION_LOCK);
                PostgresChecks.requireOursOrEmpty(this, sql);
                migrate.run();
                PostgresChecks.hideFromTheWeb(sql, Schema.TABLES);
                return 0;
            });
        }
        return () -> {};
    }

    /** Names the parameters that have no effect. Their values may be secret. */
    Optional<String> warning() {
        boolean meansSchema = ignored.stream().anyMatch(name -> name.matches("(?i)(current_?)?schema|search_?path"));
        return ignored.isEmpty()
                ? Optional.empty()
                : Optional.of("These parameters of the database URL are ignored: " + String.join(", ", ignored) + "."
                        + (meansSchema ? " To choose a schema, use currentSchema." : ""));
    }

    @Override
    public int writers() {
        return 4;
    }

    @Override
    public String fix() {
        return "Check that the server runs, that the URL is right, and that the database is empty or the bot's own.";
    }

    @Override
    public String toString() {
        return "postgres://" + url.host() + ":" + port + url.encodedPath();
    }
}
