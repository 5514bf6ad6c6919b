package twentyone.service;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import twentyone.session.Session;

/**
 * A change that has been stored.
 *
 * @param before the same session before the change, unless it is new
 * @param displaced the games against the computer that were closed to free their players for this session
 */
public record Change(Session session, Optional<Session> before, List<Session> displaced) {
    /** How long the session had been waiting for this change. */
    public Duration waited() {
        return Duration.between(
                before.orElse(session).timing().changedAt(), session.timing().changedAt());
    }
}
