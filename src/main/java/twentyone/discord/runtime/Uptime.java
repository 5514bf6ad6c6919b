package twentyone.discord.runtime;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Comparators;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.db.DatabaseException;

/** Tracks the last time that players could not move. */
@Singleton
public final class Uptime {
    private static final Logger LOG = LoggerFactory.getLogger(Uptime.class);
    /**
     * A longer gap between polls means that the process was paused or the database was unreachable, or that the host's
     * clock jumped.
     */
    private static final Duration LONGEST_GAP = Duration.ofSeconds(3);

    private static final Duration BETWEEN_WARNINGS = Duration.ofSeconds(10);

    /** Discord asks for a reconnect every few hours, which takes less than this. */
    private static final Duration ROUTINE_RECONNECT = Duration.ofSeconds(30);

    private final InstantSource clock;
    private final Map<Integer, Instant> shardChanges = new HashMap<>();
    private final Map<Integer, Instant> shardOutages = new HashMap<>();
    private final Map<Integer, Instant> downSince = new HashMap<>();
    private final Map<Long, Instant> serverOutages = new HashMap<>();
    private Instant lastOutage;
    private Instant lastPoll;
    private Instant lastWarning = Instant.EPOCH;
    private @Nullable DatabaseException databaseFailure;
    private boolean isOverloaded;

    @Inject
    Uptime(InstantSource clock) {
        this.clock = clock;
        lastOutage = clock.instant();
        lastPoll = lastOutage;
    }

    public synchronized Instant lastInterruption(int shard, long server) {
        return Comparators.max(lastOutage(shard, server), shardChanges.getOrDefault(shard, lastOutage));
    }

    /** Like {@link #lastInterruption}, but without routine reconnects. */
    public synchronized Instant lastOutage(int shard, long server) {
        return Collections.max(List.of(
                lastOutage,
                shardOutages.getOrDefault(shard, lastOutage),
                serverOutages.getOrDefault(server, lastOutage)));
    }

    public synchronized void serverWasUnavailable(long server) {
        serverOutages.put(server, clock.instant());
    }

    public synchronized void discordWasDown() {
        lastOutage = clock.instant();
    }

    public synchronized void shardChanged(int shard, boolean isConnected) {
        Instant now = clock.instant();
        shardChanges.put(shard, now);
        downSince.putIfAbsent(shard, now);
        if (isConnected && now.isAfter(requireNonNull(downSince.remove(shard)).plus(ROUTINE_RECONNECT))) {
            shardOutages.put(shard, now);
        }
    }

    public synchronized void shardIsSilent(int shard) {
        shardChanges.put(shard, clock.instant());
        shardOutages.put(shard, clock.instant());
    }

    public synchronized void polled() {
        Instant now = clock.instant();
        if (Duration.between(lastPoll, now).abs().compareTo(LONGEST_GAP) > 0) {
            lastOutage = now;
        }
        lastPoll = now;
        if (isOverloaded && !now.isBefore(lastOutage.plus(BETWEEN_WARNINGS))) {
            isOverloaded = false;
            LOG.warn("The bot is no longer overloaded");
        }
    }

    /** The database's last failure, unless a write has succeeded since. */
    public synchronized Optional<DatabaseException> databaseFailure() {
        return Optional.ofNullable(databaseFailure);
    }

    /** Notes that a write to the database has succeeded. */
    public synchronized void written() {
        if (databaseFailure != null) {
            databaseFailure = null;
            lastOutage = clock.instant();
            LOG.warn("The database is back");
        }
    }

    public synchronized void databaseFailed(DatabaseException failure) {
        databaseFailure = failure;
        outage("the database failed: " + failure.getMessage());
    }

    public synchronized void overloaded() {
        isOverloaded = true;
        outage("the bot is overloaded");
    }

    /** Moves cannot be served just now. While that lasts, the log gets a line every ten seconds. */
    private synchronized void outage(String cause) {
        lastOutage = clock.instant();
        if (lastOutage.isAfter(lastWarning.plus(BETWEEN_WARNINGS))) {
            lastWarning = lastOutage;
            LOG.warn("Players are being asked to try again: {}", cause);
        }
    }
}
