package twentyone.db;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import twentyone.setup.SetupException;

/** Looks after an open database every few seconds, and notices when this process must stop using it. */
public final class Watchdog implements AutoCloseable {
    private static final int SECONDS_BETWEEN_CHECKS = 3;

    private final Database database;
    private final Optional<OpenFile> file;
    private final CompletableFuture<Void> unusable = new CompletableFuture<>();
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(
            new ThreadFactoryBuilder().setNameFormat("database").setDaemon(true).build());

    /** From now on, close this instead of the database. */
    public Watchdog(Database database) throws IOException {
        this.database = database;
        file = database.location instanceof SqliteFile sqlite ? Optional.of(new OpenFile(sqlite)) : Optional.empty();
        var unused = thread.scheduleWithFixedDelay(
                () -> file.ifPresentOrElse(this::checkFile, this::checkFormat),
                SECONDS_BETWEEN_CHECKS,
                SECONDS_BETWEEN_CHECKS,
                TimeUnit.SECONDS);
    }

    /** Fails with a {@link SetupException} once this process must stop using the database. It never succeeds. */
    public CompletableFuture<Void> unusable() {
        return unusable;
    }

    @Override
    public void close() throws IOException {
        thread.shutdown();
        if (file.isPresent()) {
            file.get().close(database);
        } else {
            database.close();
        }
    }

    private void checkFile(OpenFile open) {
        if (open.isLost()) {
            unusable.completeExceptionally(
                    new SetupException(
                            "The database " + database
                                    + " was deleted or replaced while the bot was running, so the bot stops.\nAlways stop the bot before you change its files."));
        } else {
            open.checkpoint(database.logHoldsErasedRows);
        }
    }

    private void checkFormat() {
        try {
            if (database.exists(
                    "SELECT 1 FROM flyway_schema_history WHERE CAST(version AS NUMERIC) > ?", Schema.FORMAT)) {
                unusable.completeExceptionally(new SetupException("A newer release has upgraded the database "
                        + database + ", so this process stops.\nUpgrade twentyone here too."));
            }
        } catch (DatabaseException e) {
            // The next check asks again.
        }
    }
}
