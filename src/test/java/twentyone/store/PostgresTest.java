package twentyone.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.Guice;
import com.google.inject.Injector;
import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.ds.PGSimpleDataSource;
import twentyone.puzzle.internal.Puzzle;
import twentyone.puzzle.internal.PuzzleService;
import twentyone.session.Defaults;
import twentyone.session.Place;
import twentyone.session.Request;
import twentyone.session.SessionModule;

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
        assertThat(Location.of("postgres://bot:secret@host/games")).hasToString("postgres://host:5432/games");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "postgres://bot:12/secret@host/db",
                "postgres://bot:secret#1@host/db",
                "postgres:/bot:secret@host/db",
                "mysql://bot:secret@host/db",
                "bot:secret@host/db",
                "host=db password=secret",
                "jdbc:postgresql://host/db?password=secret"
            })
    void anUnreadableUrlIsNotQuotedBack(String url) {
        assertThatThrownBy(() -> Database.open(url))
                .hasMessageContaining("URL cannot be read")
                .hasMessageNotContaining("secret");
    }

    @Test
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
    void copyMovesEverythingOrNothingAndOnlyIntoAnEmptyDatabase() throws IOException {
        String server = Engine.POSTGRESQL.create(folder);
        String file = FormatTest.copyOfFormatOne(folder);
        List<String> progress = new ArrayList<>();
        List<String> rows;
        try (Database running = Database.open(file)) {
            Injector service = Guice.createInjector(new SessionModule(Defaults.BUILT_IN), new StoreModule(running));
            service.getInstance(PuzzleService.class)
                    .call(new Request(1, new Place(1, 1), 1), Puzzle.today(InstantSource.system()), 0, 1);
            rows = PrivacyTest.dump(running);
        }
        try (Database target = Database.open(server)) {
            target.transaction(sql -> sql.execute("ALTER TABLE points ADD CONSTRAINT broken CHECK (points < 0)"));
            assertThatThrownBy(() -> Maintenance.copy(file, server, progress::add))
                    .hasMessageContaining("Nothing was copied");
            assertThat(PrivacyTest.dump(target)).isEmpty();

            target.transaction(sql -> sql.execute("ALTER TABLE points DROP CONSTRAINT broken"));
            Maintenance.copy(file, server, progress::add);
            assertThat(PrivacyTest.dump(target)).isEqualTo(rows);
            assertThat(progress)
                    .anyMatch(line -> line.startsWith("points: "))
                    .anyMatch(line -> line.startsWith("puzzle: "));
            assertThatThrownBy(() -> Maintenance.copy(file, server, progress::add))
                    .hasMessageContaining("already holds data");
        }
    }
}
