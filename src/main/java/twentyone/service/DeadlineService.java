package twentyone.service;

import jakarta.inject.Inject;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import twentyone.session.Display;
import twentyone.session.Phase;
import twentyone.session.Place;
import twentyone.session.Schedule;
import twentyone.session.Session;

/** Changes sessions when no member has asked for it: because time has run out, or their channel is gone. */
public record DeadlineService(SessionCache cache, SessionStore store, InstantSource clock) {

    @Inject
    public DeadlineService {}

    /** The sessions that need a reminder, a forfeit or some other action now, the most overdue first. */
    public List<Due> due() {
        return store.due(clock.instant());
    }

    /**
     * Does what is due for a session, and returns the session if there is anything to show.
     *
     *
     * @param canPost whether a board would appear promptly. If not, reminders and new clocks wait.
     */
    public Optional<Session> settle(Due due, Evidence evidence, boolean canPost) {
        cache.reload(due.place());
        Instant now = clock.instant();
        return cache.update(
                        due.place(),
                        due.session(),
                        (state, session) -> Optional.of(session)
                                .filter(live -> !Schedule.dueAt(live).isAfter(now))
                                .flatMap(live -> overdue(live, evidence, now))
                                .filter(next -> canPost || !next.samePosition(session)))
                .map(Change::session)
                .filter(settled -> settled.phase() != Phase.FINISHED || settled.isOwed());
    }

    /** Ends everything in a channel that is gone, with no result. */
    public void close(Place place) {
        for (Session live : cache.reload(place).sessions()) {
            cache.update(place, live.id(), (state, session) -> Optional.of(session.close()));
        }
    }

    private static Optional<Session> overdue(Session session, Evidence evidence, Instant now) {
        if (now.isBefore(Schedule.deadline(session))) {
            return Optional.of(
                    switch (session.timing().display()) {
                        case OWED -> session.restartClock(now);
                        case UNSEEN -> LateTurn.showAgain(session, now);
                        default -> session.markAs(Display.REMINDED);
                    });
        }
        if (session.hasClock()) {
            return new LateTurn(session, evidence, now).settle();
        }
        return Optional.of(session.phase() == Phase.OPEN ? session.expire() : session.close());
    }
}
