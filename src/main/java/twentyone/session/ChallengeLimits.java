package twentyone.session;

import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.List;
import twentyone.session.internal.Limits;

/** Keeps challenges from being used to pester. Accepted ones never count, so friends are not held up. */
final class ChallengeLimits {
    private static final Duration WINDOW = Duration.ofMinutes(10);

    /** Covers a challenge's own ten minutes and the wait after it, even if it lapsed late. */
    private static final Duration LOOK_BACK = Duration.ofHours(1);

    private final SessionStore store;
    private final InstantSource clock;

    @Inject
    ChallengeLimits(SessionStore store, InstantSource clock) {
        this.store = store;
        this.clock = clock;
    }

    void check(Request request, long rival) {
        Instant now = clock.instant();
        List<Session> recent = store.unaccepted(request.place().server(), request.member(), now.minus(LOOK_BACK));
        Instant rivalFree = recent.stream()
                .filter(sent -> sent.members().get(1) == rival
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
    }
}
