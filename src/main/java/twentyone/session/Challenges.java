package twentyone.session;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;

/** Answers challenges. */
final class Challenges {
    private final SessionCache cache;
    private final Fairness fairness;

    @Inject
    Challenges(SessionCache cache, Fairness fairness) {
        this.cache = cache;
        this.fairness = fairness;
    }

    Session accept(Request request, long id) {
        return cache.change(request, state -> accept(request, state, state.requireOpen(id)));
    }

    Session accept(Request request, ChannelState state, Session invitation) {
        Session challenge = invitation.isOpenToAll() ? takenUp(request, invitation) : addressedTo(request, invitation);
        ChannelState freed = state.withoutComputerGamesOf(challenge.members());
        freed.requireSeatFor(request.member());
        if (freed.gameOf(challenge.host()).isPresent()) {
            throw Reason.RIVAL_PLAYING.about(challenge);
        }
        return fairness.begin(challenge);
    }

    Session decline(Request request, long id) {
        return cache.change(
                request, state -> addressedTo(request, state.requireOpen(id)).with(Phase.DECLINED));
    }

    Session withdraw(Request request, long id) {
        return cache.change(
                request, state -> state.requireHosted(id, request.member()).with(Phase.WITHDRAWN));
    }

    Optional<Session> withdraw(Session invitation) {
        return cache.tend(
                invitation.place(),
                state -> state.find(invitation.id())
                        .filter(open -> open.phase() == Phase.OPEN)
                        .map(open -> open.with(Phase.WITHDRAWN)));
    }

    private static Session takenUp(Request request, Session open) {
        if (open.host() == request.member()) {
            throw Reason.OWN_CHALLENGE.refusal();
        }
        return open.withMembers(List.of(open.host(), request.member()));
    }

    private static Session addressedTo(Request request, Session invitation) {
        if (invitation.mode() != Mode.DUEL || invitation.members().indexOf(request.member()) != 1) {
            throw Reason.NOT_INVITED.refusal();
        }
        return invitation;
    }
}
