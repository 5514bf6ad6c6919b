package twentyone.service;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Scheduler;
import com.google.common.collect.Lists;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import twentyone.session.Display;
import twentyone.session.Limits;
import twentyone.session.Phase;
import twentyone.session.Reason;
import twentyone.session.Session;

/** Stops members from pestering others with challenges. Accepted challenges do not count towards the limits. */
@Singleton
final class ChallengeLimits {
    private static final Duration WINDOW = Duration.ofMinutes(10);

    /** From a challenge's last change: long enough for its own ten minutes, even if the bot expired it late. */
    private static final Duration LOOK_BACK = Duration.ofHours(1);

    private record Sender(long community, long member) {}

    private final SessionStore store;
    private final InstantSource clock;

    /** The members of each recent challenge, by its id. Without this, {@code forget} would reset the limits. */
    private final Cache<Sender, Map<Long, List<Long>>> named;

    @Inject
    ChallengeLimits(SessionStore store, InstantSource clock) {
        this.store = store;
        this.clock = clock;
        named = Caffeine.newBuilder()
                .expireAfterAccess(Limits.INVITATION.plus(WINDOW))
                .ticker(() -> MILLISECONDS.toNanos(clock.millis()))
                .scheduler(Scheduler.systemScheduler())
                .build();
    }

    void check(Session challenge) {
        Instant now = clock.instant();
        Map<Long, List<Long>> names = named.get(
                new Sender(challenge.place().community(), challenge.host()), sender -> new ConcurrentHashMap<>());
        List<Session> recent = unaccepted(challenge, names, now.minus(LOOK_BACK));
        Instant rivalFree = recent.stream()
                .filter(sent -> !sent.isOpenToAll()
                        && sent.members().equals(challenge.members())
                        && (sent.phase() == Phase.DECLINED || sent.phase() == Phase.LAPSED))
                .map(sent -> sent.timing().changedAt().plus(WINDOW))
                .max(Comparator.naturalOrder())
                .orElse(now);
        Instant quotaFree = recent.stream()
                .map(sent -> sent.timing().openedAt().plus(WINDOW))
                .sorted(Comparator.reverseOrder())
                .skip(Limits.UNACCEPTED_CHALLENGES - 1)
                .findFirst()
                .orElse(now);
        if (rivalFree.isAfter(now) && rivalFree.isAfter(quotaFree)) {
            throw Reason.RECENTLY_REFUSED.until(rivalFree);
        }
        if (quotaFree.isAfter(now)) {
            throw Reason.TOO_MANY_CHALLENGES.until(quotaFree);
        }
        names.put(challenge.id(), challenge.members());
    }

    /** The sender's recent challenges that were not accepted. All others are removed from {@code names}. */
    private List<Session> unaccepted(Session challenge, Map<Long, List<Long>> names, Instant since) {
        store.unaccepted(challenge.place(), challenge.host(), since)
                .forEach(sent -> names.putIfAbsent(sent.id(), sent.members()));
        List<Session> recent = names.entrySet().stream()
                .flatMap(sent -> store.find(sent.getKey()).map(found -> found.withMembers(sent.getValue())).stream())
                .filter(sent -> !sent.phase().hasGame()
                        && sent.timing().display() != Display.HIDDEN
                        && sent.timing().changedAt().isAfter(since))
                .toList();
        names.keySet().retainAll(Lists.transform(recent, Session::id));
        return recent;
    }
}
