package twentyone.session;

import jakarta.inject.Inject;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Opens sessions: games against the computer, challenges, lobbies and rematches. */
final class Openings {
    private final SessionCache cache;
    private final Turns turns;
    private final Challenges challenges;
    private final SetupFactory setups;
    private final ChallengeLimits limits;
    private final Fairness fairness;

    @Inject
    Openings(
            SessionCache cache,
            Turns turns,
            Challenges challenges,
            SetupFactory setups,
            ChallengeLimits limits,
            Fairness fairness) {
        this.cache = cache;
        this.turns = turns;
        this.challenges = challenges;
        this.setups = setups;
        this.limits = limits;
        this.fairness = fairness;
    }

    Session start(Request request, Choices choices, boolean computerFirst) {
        int seat = computerFirst ? 1 : 0;
        return cache.change(
                request,
                state -> againstComputer(request, state, setups.chosen(request, Mode.COMPUTER, choices, seat), seat));
    }

    Session challenge(Request request, long rival, Choices choices) {
        return cache.change(request, state -> challenge(request, state, duelSetup(request, choices), rival));
    }

    Session challengeAnyone(Request request, Choices choices) {
        return cache.change(
                request,
                state -> checked(invitation(request, state, duelSetup(request, choices), List.of(request.member()))));
    }

    Session party(Request request, Choices choices) {
        return cache.change(
                request, state -> invitation(request, state, partySetup(request, choices), List.of(request.member())));
    }

    Session seat(Request request, List<Long> order, Choices choices) {
        return cache.change(request, state -> {
            order.forEach(state::requireSeatFor);
            return Session.open(request, partySetup(request, choices), order).start(order);
        });
    }

    Session rematch(Request request, long id) {
        return cache.change(request, state -> {
            Session old = finished(request, state, id);

            int seat = old.mode() == Mode.COMPUTER ? old.seatOf(Session.COMPUTER) : setups.seatByLot();
            Setup setup = setups.again(request, old.setup(), old.setup().level(), seat);
            return switch (old.mode()) {
                case COMPUTER -> againstComputer(request, state, setup, seat);
                case DUEL -> duelAgain(request, state, setup, old.rivalOf(request.member()));
                case PARTY -> partyAgain(request, state, setup, old);
            };
        });
    }

    Session easier(Request request, long id) {
        return cache.change(request, state -> {
            Session old = finished(request, state, id);
            int seat = old.seatOf(request.member());
            return againstComputer(
                    request,
                    state,
                    setups.again(request, old.setup(), old.setup().level().easier(), seat),
                    seat);
        });
    }

    Session playStars(Request request, long id) {
        return cache.change(request, state -> {
            Setup old = finished(request, state, id).setup();
            return againstComputer(request, state, setups.asStars(setups.again(request, old, old.level(), 0), 0), 0);
        });
    }

    private Setup duelSetup(Request request, Choices choices) {
        return setups.chosen(request, Mode.DUEL, choices, setups.seatByLot());
    }

    private Setup partySetup(Request request, Choices choices) {
        return setups.chosen(request, Mode.PARTY, choices, 0);
    }

    private Session finished(Request request, ChannelState state, long id) {
        return cache.require(state, id, old -> old.phase() == Phase.FINISHED && old.seatOf(request.member()) >= 0);
    }

    private Session againstComputer(Request request, ChannelState state, Setup setup, int membersSeat) {
        state.requireSeatFor(request.member());
        List<Long> order = membersSeat == 1
                ? List.of(Session.COMPUTER, request.member())
                : List.of(request.member(), Session.COMPUTER);
        Session session = Session.open(request, setup, order).start(order);
        return turns.advance(session, session.game());
    }

    /** When both tap Rematch, the second accepts: a challenge left over would lapse, and count as a refusal. */
    private Session duelAgain(Request request, ChannelState state, Setup setup, long rival) {
        return state.hostedBy(rival)
                .filter(open -> open.setup().isLike(setup) && open.members().contains(request.member()))
                .map(open -> challenges.accept(request, state, open))
                .orElseGet(() -> challenge(request, state, setup, rival));
    }

    /** The first to tap Rematch opens a lobby, and the others join it. */
    private static Session partyAgain(Request request, ChannelState state, Setup setup, Session old) {
        return state.sessions().stream()
                .filter(open -> open.phase() == Phase.OPEN
                        && open.setup().isLike(setup)
                        && !open.timing().openedAt().isBefore(old.timing().changedAt())
                        && !Collections.disjoint(open.members(), old.members()))
                .min(Comparator.comparingLong(Session::id))
                .map(lobby -> Lobbies.with(lobby, request.member()))
                .orElseGet(() -> invitation(request, state, setup, List.of(request.member())));
    }

    private Session challenge(Request request, ChannelState state, Setup setup, long rival) {
        if (rival == request.member()) {
            throw Reason.CHALLENGED_SELF.refusal();
        }
        if (rival == Session.FORGOTTEN) {
            throw Reason.RIVAL_GONE.refusal();
        }
        return checked(invitation(request, state, setup, List.of(request.member(), rival)));
    }

    private Session checked(Session challenge) {
        limits.check(challenge);
        return fairness.forecast(challenge);
    }

    private static Session invitation(Request request, ChannelState state, Setup setup, List<Long> members) {
        if (request.place().isDm() && !request.withoutBot()) {
            throw Reason.NEEDS_SERVER.refusal();
        }
        if (state.hostedBy(request.member()).isPresent()) {
            throw Reason.ALREADY_INVITING.refusal();
        }
        state.requireRoomForInvitation();
        return Session.open(request, setup, members);
    }
}
