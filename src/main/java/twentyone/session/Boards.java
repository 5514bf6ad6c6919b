package twentyone.session;

import jakarta.inject.Inject;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import twentyone.session.Timing.Display;

/** Keeps track of which message shows each session, and of what its players have seen. */
final class Boards {
    private final Channels channels;
    private final InstantSource clock;

    @Inject
    Boards(Channels channels, InstantSource clock) {
        this.channels = channels;
        this.clock = clock;
    }

    /** Stored like a move, so that of two processes only one posts. */
    Session repost(Request request) {
        return channels.change(request, state -> {
            Session session = state.gameOf(request.member())
                    .or(() -> state.hostedBy(request.member()))
                    .orElseThrow(Reason.NO_GAME::refusal);
            return awaitsBoard(session) ? session.with(session.timing().freshClock(clock.instant())) : session;
        });
    }

    Optional<Session> shown(Session drawn, long message) {
        ChannelState known = channels.get(drawn.place());
        Optional<Session> before = drawn.isLive() ? channels.find(known, drawn.id()) : known.find(drawn.id());
        channels.tend(
                drawn.place(),
                state -> state.find(drawn.id())
                        .filter(drawn::samePosition)
                        .map(session -> (settles(session, drawn) ? session.with(Display.SEEN) : session).on(message))
                        .filter(noted -> !state.sessions().contains(noted)));
        return before;
    }

    void park(Session result) {
        channels.tend(
                result.place(),
                state -> state.find(result.id()).filter(Session::isOwed).map(session -> session.with(Display.PARKED)));
    }

    Session finished(Request request, long id) {
        return channels.read(
                request, state -> channels.require(state, id, session -> session.phase() == Phase.FINISHED));
    }

    List<Session> owed(Place place, long member) {
        Predicate<Session> owed = session -> session.isOwed() && session.seatOf(member) >= 0;
        return channels.get(place).sessions().stream().anyMatch(owed)
                ? channels.reload(place).sessions().stream().filter(owed).toList()
                : List.of();
    }

    /** A board only starts to count if it has the current deadline, and leaves at least half of the turn. */
    private boolean settles(Session session, Session drawn) {
        return session.isOwed()
                || (awaitsBoard(session)
                        && drawn.timing().clockFrom().equals(session.timing().clockFrom())
                        && clock.instant().isBefore(Schedule.halfTime(session)));
    }

    private static boolean awaitsBoard(Session session) {
        return session.hasClock() && session.timing().display() == Display.UNSEEN;
    }
}
