package twentyone.service;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import twentyone.records.Fairness;
import twentyone.session.ChannelState;
import twentyone.session.Display;
import twentyone.session.Mode;
import twentyone.session.Phase;
import twentyone.session.Reason;
import twentyone.session.Request;
import twentyone.session.Session;
import twentyone.session.Setup;
import twentyone.settings.Bounds;
import twentyone.settings.Choices;
import twentyone.settings.Settings;

/** Gets people into games with each other: challenges, lobbies and rematches. It works like {@link GameService}. */
public record InvitationService(
        SessionCache cache, Settings settings, Fairness fairness, ChallengeLimits limits, RandomGenerator random) {

    @Inject
    public InvitationService {}

    public Session challenge(Request request, long rival, Choices choices) {
        return change(request, state -> challenge(request, state, setup(request, Mode.DUEL, choices), rival));
    }

    /** Opens a challenge for whoever accepts it first. */
    public Session challengeAnyone(Request request, Choices choices) {
        return change(
                request,
                state -> invite(request, state, setup(request, Mode.DUEL, choices), List.of(request.member())));
    }

    public Change accept(Request request, long id) {
        return cache.change(request, state -> {
            if (cache.find(state, id)
                    .filter(duel -> duel.phase().hasGame() && duel.seatOf(request.member()) < 0)
                    .isPresent()) {
                throw Reason.CHALLENGE_TAKEN.refusal();
            }
            return accept(request, state, requireOpen(state, id));
        });
    }

    public Session decline(Request request, long id) {
        return change(request, state -> requireOpen(state, id).decline(request.member()));
    }

    /** The host cancels their challenge or lobby. */
    public Session withdraw(Request request, long id) {
        return change(
                request, state -> requireHost(request, requireOpen(state, id)).close());
    }

    /** Withdraws an invitation that only its sender got to see. Returns false if it is no longer open. */
    public boolean withdrawHidden(Session invitation) {
        return cache.update(
                        invitation.place(),
                        invitation.id(),
                        (state, now) -> now.phase() == Phase.OPEN
                                ? Optional.of(now.close().markAs(Display.HIDDEN))
                                : Optional.empty())
                .isPresent();
    }

    /** Opens a lobby. */
    public Session party(Request request, Choices choices) {
        return change(
                request,
                state -> invite(request, state, setup(request, Mode.PARTY, choices), List.of(request.member())));
    }

    public Session join(Request request, long id) {
        return change(request, state -> requireLobby(requireOpen(state, id)).join(request.member()));
    }

    public Session leave(Request request, long id) {
        return change(
                request, state -> requireLobby(requireOpen(state, id)).leave(request.member(), state::isFreeToHost));
    }

    /** Starts a party in a random order, without the members who are playing other people in this channel. */
    public Change begin(Request request, long id) {
        return cache.change(request, state -> {
            Session lobby = requireLobby(requireHost(request, requireOpen(state, id)));
            ChannelState freed = state.withoutComputerGamesOf(lobby.members());
            freed.requireRoom();
            List<Long> busy = lobby.members().stream()
                    .filter(member -> freed.gameOf(member).isPresent())
                    .toList();
            List<Long> order = new ArrayList<>(lobby.members());
            order.removeAll(busy);
            if (order.size() < Bounds.PARTY.least()) {
                throw Reason.TOO_FEW.refusal();
            }
            Collections.shuffle(order, new Random(random.nextLong()));
            return lobby.start(order, busy);
        });
    }

    /** The first player to ask for a rematch sends an invitation. Whoever asks after that accepts or joins it. After a party, anyone may ask. */
    public Change rematch(Request request, long id) {
        long member = request.member();
        return cache.change(request, state -> {
            Session old = cache.requireFinished(
                    state,
                    id,
                    game -> game.mode() == Mode.PARTY || (game.mode() == Mode.DUEL && game.seatOf(member) >= 0));
            if (state.gameOf(member).filter(game -> isRematchOf(old, game)).isPresent()) {
                throw Reason.ALREADY_PLAYING.refusal();
            }
            Setup setup = randomize(
                    old.setup().again(request, settings.of(request.place().server())));
            if (old.mode() == Mode.PARTY) {
                return rematchLobby(state, old, setup)
                        .map(lobby -> lobby.join(member))
                        .orElseGet(() -> invite(request, state, setup, List.of(member)));
            }
            return state.sessions().stream()
                    .filter(open -> open.isHostedBy(old.rivalOf(member))
                            && open.setup().isLike(setup)
                            && open.members().contains(member))
                    .findFirst()
                    .map(open -> accept(request, state, open))
                    .orElseGet(() -> challenge(request, state, setup, old.rivalOf(member)));
        });
    }

    private static boolean isRematchOf(Session old, Session game) {
        return game.mode() == old.mode()
                && !old.isSlow()
                && (old.mode() == Mode.PARTY || game.players().containsAll(old.players()));
    }

    /** A lobby with the same rules that was opened since the old party ended. */
    private static Optional<Session> rematchLobby(ChannelState state, Session old, Setup setup) {
        return state.sessions().stream()
                .filter(open -> open.phase() == Phase.OPEN
                        && open.setup().isLike(setup)
                        && !open.timing().openedAt().isBefore(old.timing().changedAt()))
                .min(Comparator.comparingLong(Session::id));
    }

    private Session accept(Request request, ChannelState state, Session challenge) {
        Session duel = fairness.startDuel(challenge, request.member());
        if (duel.isSlow()) {
            state.requireRoomForSlow(duel, request.member());
            return duel;
        }
        ChannelState freed = state.withoutComputerGamesOf(duel.members());
        freed.requireSeatFor(request.member());
        if (freed.gameOf(challenge.host()).isPresent()) {
            throw Reason.RIVAL_PLAYING.about(challenge);
        }
        return duel;
    }

    private Session challenge(Request request, ChannelState state, Setup setup, long rival) {
        if (rival == request.member()) {
            throw Reason.CHALLENGED_SELF.refusal();
        }
        if (rival == Session.FORGOTTEN) {
            throw Reason.RIVAL_GONE.refusal();
        }
        return invite(request, state, setup, List.of(request.member(), rival));
    }

    private Session invite(Request request, ChannelState state, Setup setup, List<Long> members) {
        if (request.isAlone()) {
            throw Reason.NEEDS_SERVER.refusal();
        }
        Session invitation = Session.invite(request, setup, members);
        if (invitation.isSlow()) {
            state.requireRoomForSlow(invitation, request.member());
        } else {
            state.requireRoomForInvitation(request.member());
        }
        if (setup.mode() == Mode.PARTY) {
            return invitation;
        }
        limits.check(invitation);
        return fairness.forecast(invitation);
    }

    private Setup setup(Request request, Mode mode, Choices choices) {
        return randomize(
                Setup.chosen(request, mode, choices, settings.of(request.place().server())));
    }

    /** Between people, either seat is as likely to be the favoured one. */
    private Setup randomize(Setup setup) {
        return setup.randomize(random.nextInt(2), random);
    }

    private Session requireOpen(ChannelState state, long id) {
        Session session = cache.find(state, id).orElseThrow(Reason.INVITATION_CLOSED::refusal);
        if (session.phase() != Phase.OPEN) {
            throw Reason.INVITATION_CLOSED.about(session);
        }
        return session;
    }

    private static Session requireHost(Request request, Session invitation) {
        if (invitation.host() != request.member()) {
            throw Reason.NOT_HOST.about(invitation);
        }
        return invitation;
    }

    private static Session requireLobby(Session invitation) {
        if (invitation.mode() != Mode.PARTY) {
            throw Reason.NOT_YOUR_GAME.refusal();
        }
        return invitation;
    }

    private Session change(Request request, Function<ChannelState, Session> decision) {
        return cache.change(request, decision).session();
    }
}
