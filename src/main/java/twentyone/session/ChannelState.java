package twentyone.session;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A channel's live sessions.
 *
 * @param revision counts the channel's changes, so that the store can refuse one that was decided on an older state
 */
public record ChannelState(Place place, long revision, List<Session> sessions) {

    public Optional<Session> find(long id) {
        for (Session session : sessions) {
            if (session.id() == id) {
                return Optional.of(session);
            }
        }
        return Optional.empty();
    }

    /** The channel after that session has been added or changed. */
    public ChannelState after(Session changed) {
        List<Session> next = new ArrayList<>(sessions);
        next.removeIf(session -> session.id() == changed.id());
        displacedBy(changed).forEach(closed -> next.removeIf(session -> session.id() == closed.id()));
        if (changed.isLive()) {
            next.add(changed);
        }
        return new ChannelState(place, revision + 1, List.copyOf(next));
    }

    /** If that session is a game that is just starting, its players' other games against the computer, closed. */
    public List<Session> displacedBy(Session changed) {
        if (changed.phase() != Phase.PLAYING || changed.game().ply() > 0) {
            return List.of();
        }
        return sessions.stream()
                .filter(session -> session.id() != changed.id() && isComputerGameOf(session, changed.players()))
                .map(Session::close)
                .toList();
    }

    /** The channel without these members' games against the computer, which give way to a new game. */
    public ChannelState withoutComputerGamesOf(List<Long> members) {
        return new ChannelState(
                place,
                revision,
                sessions.stream()
                        .filter(session -> !isComputerGameOf(session, members))
                        .toList());
    }

    public Optional<Session> gameOf(long member) {
        return sessions.stream().filter(session -> session.isPlaying(member)).findFirst();
    }

    public Optional<Session> hostedBy(long member) {
        return sessions.stream()
                .filter(session -> session.phase() == Phase.OPEN && session.host() == member)
                .findFirst();
    }

    public boolean isFreeToHost(long member) {
        return hostedBy(member).isEmpty();
    }

    public Session requireGameOf(long member) {
        return gameOf(member).orElseThrow(Reason.NO_GAME::refusal);
    }

    /** Throws a refusal unless the member could start a game here now. */
    public void requireSeatFor(long member) {
        if (gameOf(member).isPresent()) {
            throw Reason.ALREADY_PLAYING.refusal();
        }
        requireRoom();
    }

    public void requireRoom() {
        if (count(Phase.PLAYING) >= Limits.GAMES_IN_A_CHANNEL) {
            throw Reason.CHANNEL_FULL.refusal();
        }
    }

    public void requireRoomForInvitation() {
        if (count(Phase.OPEN) >= Limits.INVITATIONS_IN_A_CHANNEL) {
            throw Reason.TOO_MANY_INVITATIONS.refusal();
        }
    }

    private static boolean isComputerGameOf(Session session, List<Long> members) {
        return session.mode() == Mode.COMPUTER
                && session.phase() == Phase.PLAYING
                && members.contains(session.rivalOf(Session.COMPUTER));
    }

    private long count(Phase phase) {
        return sessions.stream().filter(session -> session.phase() == phase).count();
    }
}
