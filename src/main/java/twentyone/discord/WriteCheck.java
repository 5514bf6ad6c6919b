package twentyone.discord;

import com.google.common.base.Stopwatch;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Optional;
import twentyone.db.Database;
import twentyone.db.DatabaseException;
import twentyone.discord.runtime.Failures;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.runtime.Ticker;
import twentyone.discord.runtime.Uptime;
import twentyone.service.SessionStore;
import twentyone.session.Place;

/** Finds out whether a move can be stored, without waiting for a player to try. */
record WriteCheck(Database database, SessionStore sessions, Lanes lanes, Uptime uptime) {
    /** A real write wears the disk, so a sound database only gets one this often. */
    private static final Duration WHILE_SOUND = Duration.ofMinutes(1);

    @Inject
    WriteCheck {}

    void start(Ticker ticker) {
        Stopwatch sinceWrite = Stopwatch.createStarted();
        ticker.every(Duration.ofSeconds(2), "write check", () -> {
            Optional<DatabaseException> failure = uptime.databaseFailure();
            try {
                if (failure.isEmpty() && sinceWrite.elapsed().compareTo(WHILE_SOUND) < 0) {
                    ticker.waitFor(lanes.run(Place.ANYWHERE, sessions::tryLock));
                } else if (failure.filter(database::isStillDamaged).isEmpty()) {
                    sinceWrite.reset().start();
                    ticker.waitFor(lanes.run(Place.ANYWHERE, sessions::tryWrite).thenRun(uptime::written));
                }
            } catch (RuntimeException e) {
                if (!(Failures.unwrap(e) instanceof DatabaseException cause)) {
                    throw e;
                }
                uptime.databaseFailed(cause);
            }
        });
    }
}
