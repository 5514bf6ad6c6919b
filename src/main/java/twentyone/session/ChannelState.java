package twentyone.session;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A channel's live sessions. Slow duels are apart from the others: they take no seat, and have limits of their own.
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
        if (changed.isSlow()
                || changed.phase() != Phase.PLAYING
                || find(changed.id())
                        .filter(before -> before.phase() == Phase.PLAYING)
                        .isPresent()) {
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
        return quick().filter(session -> session.isPlaying(member)).findFirst();
    }

    public Optional<Session> hostedBy(long member) {
        return quick().filter(session -> session.isHostedBy(member)).findFirst();
    }

    public boolean isFreeToHost(long member) {
        return hostedBy(member).isEmpty();
    }

    public Session requireGameOf(long member) {
        return gameOf(member)
                .orElseThrow(() -> slowDuelsOf(member).stream()
                        .filter(duel -> duel.isPlaying(member))
                        .findFirst()
                        .map(Reason.SLOW_DUEL::about)
                        .orElseGet(Reason.NO_GAME::refusal));
    }

    /** The member's game, or else their invitation, or else their most urgent slow duel. */
    public Optional<Session> mainSessionOf(long member) {
        return gameOf(member)
                .or(() -> hostedBy(member))
                .or(() -> slowDuelsOf(member).stream().findFirst());
    }

    /** Everything that the member plays in, has offered or has joined. */
    public List<Session> heldBy(long member) {
        return sessions.stream()
                .filter(session ->
                        session.involves(member) && !(session.phase() == Phase.OPEN && session.waitsFor(member)))
                .toList();
    }

    /** Those that the member plays or has offered. The most urgent is first: their own turns, other turns, and then invitations. */
    public List<Session> slowDuelsOf(long member) {
        return slow().filter(duel -> duel.isPlaying(member) || duel.isHostedBy(member))
                .sorted(Comparator.<Session>comparingInt(
                                duel -> duel.phase() == Phase.OPEN ? 2 : duel.mover() == member ? 0 : 1)
                        .thenComparing(Schedule::deadline))
                .toList();
    }

    public Optional<Session> slowInvitationTo(long member) {
        return slow().filter(duel -> duel.phase() == Phase.OPEN && duel.waitsFor(member))
                .findFirst();
    }

    /** Throws a refusal unless the member may offer that slow duel, or accept it. */
    public void requireRoomForSlow(Session duel, long member) {
        List<Session> others = slow().filter(other -> other.id() != duel.id()).toList();
        for (Session other : others) {
            if (duel.members().size() == 2 && other.members().containsAll(duel.members())) {
                throw Reason.SLOW_PAIR.about(other);
            }
        }
        if (slowDuelsOf(member).size() >= Limits.SLOW_DUELS_OF_A_MEMBER) {
            throw Reason.SLOW_MEMBER.refusal();
        }
        if (others.size() >= Limits.SLOW_DUELS_IN_A_CHANNEL) {
            throw Reason.SLOW_CHANNEL.refusal();
        }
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

    /** Throws a refusal unless the member could open an invitation here now. */
    public void requireRoomForInvitation(long member) {
        if (!isFreeToHost(member)) {
            throw Reason.ALREADY_INVITING.refusal();
        }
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
        return quick().filter(session -> session.phase() == phase).count();
    }

    private Stream<Session> quick() {
        return sessions.stream().filter(session -> !session.isSlow());
    }

    private Stream<Session> slow() {
        return sessions.stream().filter(session -> session.isSlow() && !session.isOwed());
    }
}
