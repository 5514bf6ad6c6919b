package twentyone.session;

import jakarta.inject.Inject;

/** Answers open challenges. */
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

    Session accept(Request request, ChannelState state, Session challenge) {
        addressedTo(request, challenge);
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

    private static Session addressedTo(Request request, Session invitation) {
        if (invitation.mode() != Mode.DUEL || invitation.members().get(1) != request.member()) {
            throw Reason.NOT_INVITED.refusal();
        }
        return invitation;
    }
}
