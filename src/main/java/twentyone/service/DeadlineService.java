package twentyone.service;

import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import twentyone.session.Display;
import twentyone.session.Phase;
import twentyone.session.Place;
import twentyone.session.Schedule;
import twentyone.session.Session;
import twentyone.session.Timing;

/** Changes sessions when no member has asked for it: because time has run out, or their channel is gone. */
public record DeadlineService(SessionCache cache, SessionStore store, InstantSource clock) {
    /** An outage this near the end of a slow turn may have kept its player from moving. An earlier one adds no time. */
    private static final Duration LAST_STRETCH = Duration.ofHours(1);

    /** Less than a day, or a bot that is restarted each night would meet the same restart again. */
    private static final Duration AFTER_OUTAGE = Duration.ofHours(2);

    @Inject
    public DeadlineService {}

    /** The sessions that need a reminder, a forfeit or some other action now, the most overdue first. */
    public List<Due> due() {
        return store.due(clock.instant());
    }

    /**
     * Does what is due for a session, and returns the session if there is anything to show.
     *
     * @param healthySince the end of the last outage. A turn that it may have cut short gets more time.
     * @param canPost whether a board would appear promptly. If not, reminders and new clocks wait.
     * @param hasArrived whether all input that was sent before a given time has arrived. A forfeit waits for that.
     */
    public Optional<Session> settle(Due due, Instant healthySince, boolean canPost, Predicate<Instant> hasArrived) {
        cache.reload(due.place());
        Instant now = clock.instant();
        return cache.update(due.place(), due.session(), (state, session) -> {
                    Instant deadline = Schedule.deadline(session);
                    boolean hasRunOut = session.hasClock() && !now.isBefore(deadline);
                    if (Schedule.dueAt(session).isAfter(now) || (hasRunOut && !hasArrived.test(deadline))) {
                        return Optional.empty();
                    }
                    return Optional.of(overdue(session, now, healthySince))
                            .filter(next -> canPost || !next.samePosition(session));
                })
                .map(Change::session)
                .filter(settled -> settled.phase() != Phase.FINISHED || settled.isOwed());
    }

    /** Ends everything in a channel that is gone, with no result. */
    public void close(Place place) {
        for (Session live : cache.reload(place).sessions()) {
            cache.update(place, live.id(), (state, session) -> Optional.of(session.close()));
        }
    }

    private static Session overdue(Session session, Instant now, Instant healthySince) {
        boolean hasTimeLeft = now.isBefore(Schedule.deadline(session));
        if (session.isOwed() && hasTimeLeft) {
            return session.restartClock(now);
        }
        if (!session.hasClock()) {
            return session.phase() == Phase.OPEN ? session.expire() : session.close();
        }
        Timing timing = session.timing();
        boolean botWasAway = timing.clockFrom().isBefore(healthySince);
        if (timing.display() == Display.UNSEEN) {
            boolean unreachable = !botWasAway
                    && now.isAfter(timing.changedAt().plus(session.isSlow() ? Schedule.UNSHOWN : Schedule.IDLE));
            return unreachable ? session.close() : session.restartClock(now);
        }
        if (hasTimeLeft) {
            return session.markAs(Display.REMINDED);
        }
        if (session.isSlow()) {
            return healthySince.isAfter(Schedule.deadline(session).minus(LAST_STRETCH))
                    ? session.endTurnAt(healthySince.plus(AFTER_OUTAGE))
                    : session.forfeit();
        }
        return botWasAway ? session.restartClock(now) : session.forfeit();
    }
}
