package twentyone.session;

import jakarta.inject.Inject;
import java.util.Optional;

/** Keeps track of which message shows each session. */
final class Boards {
    private final Channels channels;

    @Inject
    Boards(Channels channels) {
        this.channels = channels;
    }

    Session repost(Request request) {
        return channels.read(request, state -> state.requireGameOf(request.member()));
    }

    Optional<Session> shown(Session drawn, long message) {
        Optional<Session> before = channels.get(drawn.place()).find(drawn.id());
        channels.tend(
                drawn.place(),
                state -> state.find(drawn.id()).filter(drawn::samePosition).map(session -> session.on(message)));
        return before;
    }
}
