package twentyone.session;

import jakarta.inject.Inject;

/** Answers open challenges. */
final class Invitations {
    private final Channels channels;
    private final Fairness fairness;

    @Inject
    Invitations(Channels channels, Fairness fairness) {
        this.channels = channels;
        this.fairness = fairness;
    }

    Session accept(Request request, long id) {
        return channels.change(
                request, state -> accept(request, state, state.requireOpen(id)).on(request.message()));
    }

    Session accept(Request request, ChannelState state, Session challenge) {
        addressedTo(request, challenge);
        state.requireSeatFor(request.member());
        if (state.gameOf(challenge.host()).isPresent()) {
            throw Reason.RIVAL_PLAYING.about(challenge);
        }
        return fairness.begin(challenge);
    }

    Session decline(Request request, long id) {
        return channels.change(
                request,
                state -> addressedTo(request, state.requireOpen(id))
                        .with(Phase.DECLINED)
                        .on(request.message()));
    }

    Session withdraw(Request request, long id) {
        return channels.change(
                request,
                state -> state.requireHosted(id, request.member())
                        .with(Phase.WITHDRAWN)
                        .on(request.message()));
    }

    private static Session addressedTo(Request request, Session invitation) {
        if (invitation.mode() != Mode.DUEL || invitation.members().get(1) != request.member()) {
            throw Reason.NOT_INVITED.refusal();
        }
        return invitation;
    }
}
