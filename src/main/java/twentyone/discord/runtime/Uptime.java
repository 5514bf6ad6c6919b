package twentyone.discord.runtime;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.db.DatabaseException;

/** Since when players have been able to move without a break. Nobody loses a turn that began before then. */
@Singleton
public final class Uptime {
    private static final Logger LOG = LoggerFactory.getLogger(Uptime.class);
    /** A longer gap between polls means that the process or its database was away, or that the host's clock jumped. */
    private static final Duration LONGEST_GAP = Duration.ofSeconds(3);

    private final InstantSource clock;
    private final Map<Integer, Instant> shardChanges = new HashMap<>();
    private Instant lastBreak;
    private Instant lastPoll;
    private Instant lastWarning = Instant.EPOCH;
    private boolean databaseIsAway;

    @Inject
    Uptime(InstantSource clock) {
        this.clock = clock;
        lastBreak = clock.instant();
        lastPoll = lastBreak;
    }

    public synchronized Instant healthySince(int shard) {
        return Collections.max(List.of(lastBreak, shardChanges.getOrDefault(shard, lastBreak)));
    }

    public synchronized void shardChanged(int shard) {
        shardChanges.put(shard, clock.instant());
    }

    public synchronized void polled() {
        Instant now = clock.instant();
        if (Duration.between(lastPoll, now).abs().compareTo(LONGEST_GAP) > 0) {
            lastBreak = now;
        }
        lastPoll = now;
    }

    /** Notes that the database has taken a write. */
    public synchronized void written() {
        if (databaseIsAway) {
            databaseIsAway = false;
            LOG.info("The database is back");
        }
    }

    public synchronized void databaseFailed(DatabaseException failure) {
        databaseIsAway = true;
        broken("the database failed: " + failure.getMessage());
    }

    public void overloaded() {
        broken("the bot is overloaded");
    }

    /** Moves cannot be served just now. While that lasts, the log gets a line every ten seconds. */
    private synchronized void broken(String cause) {
        lastBreak = clock.instant();
        if (lastBreak.isAfter(lastWarning.plusSeconds(10))) {
            lastWarning = lastBreak;
            LOG.warn("Players are being asked to try again: {}", cause);
        }
    }
}
