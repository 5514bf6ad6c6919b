package twentyone.session;

import jakarta.inject.Inject;
import java.util.List;
import twentyone.game.Rules;

/** Opens sessions: games against the computer, challenges and rematches. */
final class Openings {
    private final Channels channels;
    private final Turns turns;
    private final Defaults defaults;
    private final ChallengeLimits limits;

    @Inject
    Openings(Channels channels, Turns turns, Defaults defaults, ChallengeLimits limits) {
        this.channels = channels;
        this.turns = turns;
        this.defaults = defaults;
        this.limits = limits;
    }

    Session start(Request request, Choices choices, boolean computerFirst) {
        return channels.change(
                request, state -> againstComputer(request, state, setup(Mode.COMPUTER, choices), computerFirst));
    }

    Session challenge(Request request, long rival, Choices choices) {
        return channels.change(request, state -> invitation(request, state, setup(Mode.DUEL, choices), rival));
    }

    Session rematch(Request request, long id) {
        return channels.change(request, state -> {
            Session old = finished(request, state, id);
            int seat = old.seatOf(request.member());
            Setup setup = old.setup();
            return switch (old.mode()) {
                case COMPUTER -> againstComputer(request, state, setup, seat == 0);
                case DUEL ->
                    invitation(
                            request,
                            state,
                            new Setup(
                                    Mode.DUEL,
                                    setup.rules(),
                                    setup.level(),
                                    setup.seconds(),
                                    seat == 0 ? Setup.Starter.GUEST : Setup.Starter.HOST),
                            old.members().get(1 - seat));
            };
        });
    }

    Session easier(Request request, long id) {
        return channels.change(request, state -> {
            Session old = finished(request, state, id);
            Setup easier = setup(Mode.COMPUTER, new Choices(old.setup().level().easier(), null));
            return againstComputer(request, state, easier, old.seatOf(Session.COMPUTER) == 0);
        });
    }

    private Setup setup(Mode mode, Choices choices) {
        Defaults chosen = defaults.with(choices);
        return new Setup(mode, Rules.PLAIN, chosen.level(), chosen.seconds(), Setup.Starter.LOT);
    }

    private Session finished(Request request, ChannelState state, long id) {
        return channels.find(state, id)
                .filter(old -> old.phase() == Phase.FINISHED && old.seatOf(request.member()) >= 0)
                .orElseThrow(Reason.NOT_YOUR_GAME::refusal);
    }

    private Session againstComputer(Request request, ChannelState state, Setup setup, boolean computerFirst) {
        state.requireSeatFor(request.member());
        List<Long> order = computerFirst
                ? List.of(Session.COMPUTER, request.member())
                : List.of(request.member(), Session.COMPUTER);
        Session session = Session.open(request, setup, order).start(order);
        return turns.advance(session, session.game());
    }

    private Session invitation(Request request, ChannelState state, Setup setup, long rival) {
        if (rival == request.member()) {
            throw Reason.CHALLENGED_SELF.refusal();
        }
        if (request.place().isDm()) {
            throw Reason.NEEDS_SERVER.refusal();
        }
        if (state.hostedBy(request.member()).isPresent()) {
            throw Reason.ALREADY_INVITING.refusal();
        }
        limits.check(request, rival);
        return Session.open(request, setup, List.of(request.member(), rival));
    }
}
