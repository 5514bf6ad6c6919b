package twentyone.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Guice;
import com.google.inject.Injector;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.ds.PGSimpleDataSource;
import twentyone.puzzle.PuzzleService;
import twentyone.service.ServiceModule;
import twentyone.service.SoloService;
import twentyone.session.Place;
import twentyone.session.Requests;
import twentyone.settings.Choices;
import twentyone.settings.Defaults;
import twentyone.setup.Backoff;
import twentyone.standin.Log;
import twentyone.standin.Relay;

class PostgresTest {
    @TempDir
    Path folder;

    @Test
    void readsAUrlAsHostingServicesHandItOut() {
        Location location = Location.of("postgresql://bot:p%40ss%2F+1@db_1:6543/games?sslmode=require&pgbouncer=true");
        PGSimpleDataSource source = (PGSimpleDataSource) location.dataSource(false);
        assertThat(List.of(source.getUser(), source.getPassword(), source.getSslMode()))
                .containsExactly("bot", "p@ss/+1", "require");
        assertThat(location).hasToString("postgres://db_1:6543/games");
        assertThat(Location.of("postgres://host:80/games")).hasToString("postgres://host:80/games");
        assertThat(Location.of("postgres://bot:secret@host/games")).hasToString("postgres://host:5432/games");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "postgres://bot:12/secret@host/db",
                "postgres://bot:secret#1@host/db",
                "postgres:/bot:secret@host/db",
                "bot:secret@host/db",
                "host=db password=secret"
            })
    void anUnreadableUrlIsNotQuotedBack(String url) {
        assertThatThrownBy(() -> Database.open(url))
                .hasMessageContaining("URL cannot be read")
                .hasMessageNotContaining("secret");
    }

    @ParameterizedTest
    @CsvSource({
        "mysql://bot:secret@host/db, mysql:// databases are not supported",
        "jdbc:mariadb://host/db?password=secret, mariadb://",
        "postgres:///db?host=/var/run/postgresql, Unix socket",
        "postgres://bot:secret@/db, Unix socket",
        "postgres://bot:secret@%2Fvar%2Frun/db, Unix socket"
    })
    void whatIsNotSupportedIsNamed(String url, String name) {
        assertThatThrownBy(() -> Database.open(url)).hasMessageContaining(name).hasMessageNotContaining("secret");
    }

    @ParameterizedTest
    @CsvSource({
        "sslmode=verify-full, DefaultJavaSSLFactory",
        "sslrootcert=system, DefaultJavaSSLFactory",
        "ssl=true, DefaultJavaSSLFactory",
        "ssl=1, DefaultJavaSSLFactory",
        "ssl, DefaultJavaSSLFactory",
        "sslMode=verify-full, DefaultJavaSSLFactory",
        "SSL_MODE=VERIFY_FULL, DefaultJavaSSLFactory",
        "ssl-mode=Verify-Full&sslRootCert=own.crt, LibPQFactory",
        "sslmode=verify-full&sslrootcert=own.crt, LibPQFactory"
    })
    void aServerIsVerifiedAgainstTheSystemsCertificatesUnlessOneIsNamed(String parameters, String factory) {
        PGSimpleDataSource source = (PGSimpleDataSource)
                Location.of("jdbc:postgresql://host/db?user=bot&" + parameters).dataSource(false);
        assertThat(source.getSslfactory()).endsWith(factory);
        assertThat(List.of(source.getUser(), source.getSslMode())).containsExactly("bot", "verify-full");
    }

    @ParameterizedTest
    @CsvSource({
        "channel_binding=require, channelBinding, require",
        "ssl=require, sslmode, require",
        "sslcert=own.crt, sslmode, require",
        "sslrootcert=own.crt, sslmode, verify-ca",
        "sslmode=disable, sslmode, disable"
    })
    void otherRequestsForSecurityAreHonoured(String parameter, String property, String value) throws SQLException {
        PGSimpleDataSource source = (PGSimpleDataSource)
                Location.of("postgres://host/db?" + parameter).dataSource(false);
        assertThat(source.getProperty(property)).isEqualTo(value);
    }

    @Test
    void aCertificateDoesNotGoWithAModeThatAllowsNoEncryption() {
        assertThatThrownBy(() -> Location.of("postgres://host/db?sslmode=prefer&sslrootcert=own.crt"))
                .hasMessageContaining("in the clear");
    }

    @ParameterizedTest
    @CsvSource({
        "?useSSL=true, useSSL",
        "?tls=true, tls",
        "?sslaccept=strict, sslaccept",
        "?encrypt=true, encrypt",
        "?sslmode=REQUIRED, sslmode",
        "?sslmode=, sslmode",
        "?ssl=maybe, ssl",
        "?ssl=true&sslmode=prefer, ssl",
        "?sslmode=disable&sslMode=require, sslMode",
        "?user=bot?sslmode=require, sslmode",
        "&sslmode=require, sslmode"
    })
    void aRequestForSecurityThatCannotBeHonouredIsRefusedByName(String parameters, String name) {
        assertThatThrownBy(() -> Location.of("postgres://bot:secret@host/db" + parameters))
                .hasMessageContaining("parameter " + name + " in")
                .hasMessageNotContaining("secret");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    @Tag("postgres")
    void aStatementThatWaitsForALockIsCancelledOnTheServer(boolean pooler) {
        String location = pooler ? Engine.behindPooler() : Engine.POSTGRESQL.create(folder);
        try (Database database = Database.open(location);
                Sql other = Sql.open(Location.of(location))) {
            other.transaction(() -> {
                other.execute("LOCK TABLE channels");
                assertThat(List.of(database.answers(), database.answers())).containsOnly(false);
                return assertThat(other.list(
                                row -> 0,
                                "SELECT 1 FROM pg_locks WHERE relation = to_regclass('channels') AND NOT granted"))
                        .hasSize(0);
            });
            assertThat(database.answers()).isTrue();
        }
    }

    @Test
    @Tag("postgres")
    void aProcessStopsWhenANewerReleaseMigrates() throws IOException {
        Database database = Database.open(Engine.POSTGRESQL.create(folder));
        try (Watchdog watchdog = new Watchdog(database)) {
            database.execute(MaintenanceTest.NEWER_MIGRATION);
            assertThatThrownBy(watchdog.unusable()::join).hasMessageContaining("A newer release has upgraded");
        }
    }

    @Test
    @Tag("postgres")
    void gamesArePlayedThroughAPooler() {
        try (Database database = Database.open(Engine.behindPooler())) {
            SoloService solo = Guice.createInjector(new ServiceModule(database, Defaults.BUILT_IN))
                    .getInstance(SoloService.class);
            assertThat(LongStream.rangeClosed(1, 100)
                            .parallel()
                            .mapToObj(id -> solo.start(Requests.of(id, new Place(id, id), 1), Choices.NONE, false)))
                    .hasSize(100);
        }
    }

    @Test
    @Tag("postgres")
    void aDistantServerIsMeasuredAndGivenTimeToLogIn() throws IOException {
        String near = Engine.POSTGRESQL.create(folder);
        Database.open(near).close();
        URI server = URI.create(near);
        try (Relay relay = new Relay(server.getHost(), server.getPort(), Duration.ofMillis(60))) {
            String far = near.replace(server.getHost() + ":" + server.getPort(), "127.0.0.1:" + relay.port());
            assertThatThrownBy(() -> Maintenance.check(far)).hasMessageContainingAll("ms away", "near the bot");
            DataSource source = Location.of(far).dataSource(false);
            assertThatNoException().isThrownBy(() -> source.setLoginTimeout(1));
            assertThat(((PGSimpleDataSource) source).getLoginTimeout()).isEqualTo(5);
        }
    }

    @Test
    @Tag("postgres")
    void aSchemaThatMayNotBeUsedIsNamed() {
        String location = Engine.POSTGRESQL.create(folder) + "_of_another";
        assertThatThrownBy(() -> Backoff.retry(() -> Database.open(location)))
                .hasMessageContaining("GRANT USAGE, CREATE");
    }

    @Test
    @Tag("postgres")
    void processesMayStartAtOnceOnAnEmptyDatabase() {
        String location = Engine.POSTGRESQL.create(folder);
        List<CompletableFuture<Database>> starts = Stream.generate(() ->
                        CompletableFuture.supplyAsync(() -> Database.open(location), task -> new Thread(task).start()))
                .limit(3)
                .toList();
        for (CompletableFuture<Database> start : starts) {
            try (Database database = start.join()) {
                assertThat(database.answers()).isTrue();
            }
        }
    }

    @Test
    @Tag("postgres")
    void aStrangersTablesAreLeftAlone() {
        String location = Engine.POSTGRESQL.create(folder);
        try (Sql sql = Sql.open(Location.of(location))) {
            sql.execute("CREATE TABLE orders (id INTEGER)");
            assertThatThrownBy(() -> Database.open(location)).hasMessageContaining("other tables");
            assertThatThrownBy(() -> Maintenance.check(location)).hasMessageContaining("other tables");
            assertThat(sql.list(
                            row -> row.getString(1),
                            "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"))
                    .containsExactly("orders");
        }
    }

    @Test
    @Tag("postgres")
    void copyMovesEverythingOrNothingAndOnlyIntoAnEmptyDatabase() throws IOException {
        String server = Engine.POSTGRESQL.create(folder);
        String file = FormatTest.copyOfFormatOne(folder);
        List<String> progress = new ArrayList<>();
        List<String> rows;
        try (Database running = Database.open(file)) {
            Injector service = Guice.createInjector(new ServiceModule(running, Defaults.BUILT_IN));
            service.getInstance(PuzzleService.class).openToday(Requests.of(1, new Place(1, 1), 1));
            rows = Dump.of(running);
        }
        try (Database target = Database.open(server)) {
            target.execute("ALTER TABLE standings ADD CONSTRAINT broken CHECK (points < 0)");
            assertThatThrownBy(() -> Maintenance.copy(file, server, progress::add))
                    .hasMessageContaining("Nothing was copied");
            assertThat(Dump.of(target)).isEmpty();

            target.execute("ALTER TABLE standings DROP CONSTRAINT broken");
            Maintenance.copy(file, server, progress::add);
            assertThat(Dump.of(target)).isEqualTo(rows);
            assertThat(progress)
                    .anyMatch(line -> line.startsWith("standings: "))
                    .anyMatch(line -> line.startsWith("puzzles: "));
            assertThatThrownBy(() -> Maintenance.copy(file, server, progress::add))
                    .hasMessageContaining("already holds data");
        }
    }

    @Test
    @Tag("postgres")
    void aReadOnlyDatabaseIsNamed() {
        String location = Engine.POSTGRESQL.create(folder) + "&options=-c%20default_transaction_read_only=on";
        assertThatThrownBy(() -> Maintenance.check(location)).hasMessageContaining("read-only");
    }

    @ParameterizedTest
    @CsvSource({
        "'FATAL: server login has been failing, try again later (server_login_retry)', true",
        "FATAL: SASL authentication failed, false"
    })
    void aPoolerWhoseServerIsDownIsWaitedFor(String message, boolean isTransient) {
        assertThat(PostgresChecks.isTransient(new SQLException(message, "08P01")))
                .isEqualTo(isTransient);
    }

    @ParameterizedTest
    @CsvSource({"1, false", "2, true", "3, false", "3, true"})
    @Tag("postgres")
    void copyUpgradesAnOldFormatAndLeavesItsFileAsItWas(int format, boolean botHasRunThere) throws IOException {
        Path fixture = Path.of("src/test/resources/format-" + format + ".db");
        Path file = Files.copy(
                fixture, Files.createDirectory(folder.resolve("data")).resolve("old.db"));
        String server = Engine.POSTGRESQL.create(folder);
        if (botHasRunThere) {
            try (Database target = Database.open(server)) {
                target.execute("INSERT INTO runs VALUES (1, 1)");
            }
        }
        Maintenance.copy(file.toString(), server, progress -> {});

        assertThat(file).hasSameBinaryContentAs(fixture);
        assertThat(file.getParent().toFile().list()).containsExactlyInAnyOrder("old.db", "old.db-lock");
        try (Database target = Database.open(server);
                Database source = Database.open(file.toString())) {
            assertThat(Dump.of(target)).isNotEmpty().isEqualTo(Dump.of(source));
        }
    }

    @Test
    @Tag("postgres")
    void supabasesWebRolesLoseOurTablesAndNoOthers() {
        String location = Engine.POSTGRESQL.create(folder);
        try (Sql sql = Sql.open(Location.of(location))) {
            for (String role : List.of("anon", "authenticated", "service_role")) {
                sql.executeOnce("DO $$ BEGIN CREATE ROLE " + role + "; EXCEPTION WHEN duplicate_object THEN END $$");
                sql.executeOnce("ALTER DEFAULT PRIVILEGES IN SCHEMA "
                        + location.substring(location.lastIndexOf('=') + 1) + " GRANT ALL ON TABLES TO " + role);
            }
            Schema.of(Location.of(location), 3).migrate();
            sql.execute("CREATE TABLE orders (id INTEGER)");
            Database.open(location).close();

            String granted =
                    "SELECT DISTINCT table_name FROM information_schema.table_privileges WHERE table_schema = current_schema() AND grantee IN (?, ?)";
            assertThat(sql.list(row -> row.getString(1), granted, "anon", "authenticated"))
                    .containsExactly("orders");
            assertThat(sql.list(row -> row.getString(1), granted, "service_role", ""))
                    .containsAll(Schema.TABLES);
        }
    }

    @Test
    @Tag("postgres")
    void aFunctionIsNoTableAndIgnoredParametersAreNamed() {
        String location = Engine.POSTGRESQL.create(folder).replace("?", "?schema=secret&pgbouncer=secret&");
        try (Sql sql = Sql.open(Location.of(location))) {
            sql.execute("CREATE FUNCTION one() RETURNS integer AS 'SELECT 1' LANGUAGE sql");
        }
        String advice = "ignored: schema, pgbouncer. To choose a schema, use currentSchema.";
        assertThat(Maintenance.check(location)).endsWith(advice).doesNotContain("secret");
        try (Log log = new Log();
                Database database = Database.open(location)) {
            assertThat(database.isNew()).isTrue();
            assertThat(log.warningLines()).singleElement().asString().endsWith(advice);
        }
    }
}
