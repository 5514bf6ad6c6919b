package twentyone.discord.connection;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Scheduler;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import net.dv8tion.jda.api.entities.Guild;
import org.jspecify.annotations.Nullable;

/** Looks names up as they are needed, because clients draw the mention of an absent member as a raw id. */
@Singleton
public final class DisplayNames {
    /** Half of the gateway's rate limit. The rest is for heartbeats and {@code SignsOfLife}. */
    private static final int LOOK_UPS_A_MINUTE = 60;

    private static final Duration TIMEOUT = Duration.ofSeconds(1);

    private record Question(long server, Set<Long> members) {}

    /** Answers are cached briefly, so that one server cannot use up its shard's look-ups. */
    private final Cache<Question, CompletableFuture<List<Name>>> recent = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofSeconds(10))
            .scheduler(Scheduler.systemScheduler())
            .build();

    private final Map<Integer, Deque<Instant>> lookUpsByShard = new HashMap<>();
    private final InstantSource clock;

    @Inject
    DisplayNames(InstantSource clock) {
        this.clock = clock;
    }

    /** The names that were found in time. */
    public CompletableFuture<List<Name>> of(@Nullable Guild server, List<Long> members) {
        return of(server, members, LOOK_UPS_A_MINUTE);
    }

    /** Many servers have their posts at the same hour, so those leave half of the look-ups for members' commands. */
    public CompletableFuture<List<Name>> forDailyPost(Guild server, List<Long> members) {
        return of(server, members, LOOK_UPS_A_MINUTE / 2);
    }

    private CompletableFuture<List<Name>> of(@Nullable Guild server, List<Long> members, int limit) {
        if (server == null || server.isDetached() || members.isEmpty()) {
            return completedFuture(List.of());
        }
        return recent.get(
                new Question(server.getIdLong(), Set.copyOf(members)),
                question -> mayAsk(server.getJDA().getShardInfo().getShardId(), limit)
                        ? Gateway.lookUp(server, members, TIMEOUT)
                                .thenApply(found -> found.stream()
                                        .map(member -> new Name(
                                                member.getIdLong(),
                                                member.getEffectiveName(),
                                                member.getUser().getName()))
                                        .toList())
                                .exceptionally(late -> List.of())
                        : completedFuture(List.of()));
    }

    private synchronized boolean mayAsk(int shard, int limit) {
        Instant now = clock.instant();
        Deque<Instant> lookUps = lookUpsByShard.computeIfAbsent(shard, unused -> new ArrayDeque<>());
        lookUps.removeIf(time -> Duration.between(time, now).abs().toMinutes() >= 1);
        return lookUps.size() < limit && lookUps.add(now);
    }
}
