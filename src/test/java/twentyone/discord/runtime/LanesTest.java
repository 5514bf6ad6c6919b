package twentyone.discord.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import twentyone.db.Database;
import twentyone.db.Engine;
import twentyone.session.Place;
import twentyone.standin.Await;
import twentyone.standin.Log;

@ParameterizedClass
@MethodSource("twentyone.db.Engine#available")
class LanesTest {
    @AutoClose
    final Log log = new Log();

    @AutoClose
    final Database database;

    @AutoClose
    final Lanes lanes;

    @AutoClose
    final Ticker ticker;

    final Backlog backlog;
    final Engine engine;

    LanesTest(Engine engine, @TempDir Path folder) {
        this.engine = engine;
        database = Database.open(engine.create(folder));
        FailureLog failures = new FailureLog();
        backlog = new Backlog(failures);
        lanes = new Lanes(database, backlog, failures);
        ticker = new Ticker(failures);
    }

    private static String crash() {
        throw new StackOverflowError("on purpose");
    }

    private <T> CompletableFuture<T> report(Supplier<T> query) {
        return lanes.call(Place.ANYWHERE, () -> List.of(lanes.report(query)))
                .join()
                .get(0);
    }

    @Test
    void onlyAJobCanWaitForACommit() {
        Runnable misuse = () -> lanes.afterCommit(() -> {});
        assertThatThrownBy(misuse::run).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(report(() -> lanes.report(() -> 0).isDone())::join)
                .hasCauseInstanceOf(IllegalStateException.class);
    }

    @Test
    void aStepRunsExactlyIfTheWriteBeforeItStays() {
        List<String> shown = new CopyOnWriteArrayList<>();
        CompletableFuture<Void> job = lanes.run(Place.ANYWHERE, () -> {
            database.execute("INSERT INTO servers (id) VALUES (1)");
            lanes.afterCommit(() -> shown.add("server"));
            crash();
        });
        assertThatThrownBy(job::join).hasCauseInstanceOf(StackOverflowError.class);
        lanes.run(Place.ANYWHERE, () -> {}).join();

        assertThat(shown)
                .isEqualTo(database.list(row -> "server", "SELECT id FROM servers"))
                .hasSize(engine == Engine.SQLITE ? 0 : 1);
    }

    @Test
    void anErrorEndsNoThread() {
        for (int i = 0; i < 3; i++) {
            assertThatThrownBy(report(LanesTest::crash)::join).hasCauseInstanceOf(StackOverflowError.class);
            lanes.run(Place.ANYWHERE, () -> lanes.afterCommit(LanesTest::crash)).join();
        }
        assertThat(report(() -> "done").join()).isEqualTo("done");
    }

    @Test
    void aRepeatingTaskGoesOnAfterAnErrorAndWhileOthersBlock() {
        Semaphore gate = new Semaphore(0);
        for (int i = 0; i < 3; i++) {
            ticker.every(Duration.ofDays(1), "blocked", gate::acquireUninterruptibly);
        }
        AtomicInteger runs = new AtomicInteger();
        ticker.every(Duration.ofMillis(1), "failing", () -> {
            runs.incrementAndGet();
            crash();
        });
        Await.until("three runs", () -> runs.get() >= 3);
        gate.release(3);
        assertThat(log.warnings()).singleElement().matches(entry -> entry.getThrowableProxy() != null);
    }

    @Test
    void eachFailureOfBackgroundSqlIsOneWarning() {
        for (String table : List.of("nowhere", "nowhere", "elsewhere")) {
            lanes.runInBackground(Place.ANYWHERE, () -> database.execute("DELETE FROM " + table));
        }
        Await.until("the lane", () -> backlog.size() == 0);
        assertThat(log.warningLines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("nowhere"),
                        line -> assertThat(line).contains("elsewhere"));
    }
}
