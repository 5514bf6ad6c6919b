package twentyone.session;

import jakarta.inject.Inject;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.random.RandomGenerator;
import twentyone.game.CallReader;
import twentyone.game.DropOut;
import twentyone.game.Exit;
import twentyone.game.Game;
import twentyone.game.Mistakes;
import twentyone.game.Reading;

/** Plays moves in running games, the computer's included. */
final class Turns {
    private static final Duration BRISK = Duration.ofSeconds(20);

    private final SessionCache cache;
    private final Fairness fairness;
    private final SetupFactory setups;
    private final RandomGenerator random;
    private final InstantSource clock;

    @Inject
    Turns(SessionCache cache, Fairness fairness, SetupFactory setups, RandomGenerator random, InstantSource clock) {
        this.cache = cache;
        this.fairness = fairness;
        this.setups = setups;
        this.random = random;
        this.clock = clock;
    }

    Session count(Request request, String typed) {
        return cache.change(request, state -> {
            Session session = requireTurn(request, state.requireGameOf(request.member()));
            Game game = session.game();
            Reading reading = CallReader.read(typed, game);
            if (reading instanceof Reading.Legal legal) {
                return advance(session, game.call(legal.amount()));
            }
            if (reading instanceof Reading.Wrong wrong) {
                if (game.rules().mistakes() == Mistakes.RETRY) {
                    throw new Refusal(Reason.WRONG_CALL, session, reading, null);
                }
                return advance(session, game.after(new DropOut(game.turn(), wrong.exit(), wrong.number())));
            }
            throw new Refusal(Reason.NO_CALL, session, reading, null);
        });
    }

    Tap press(Request request, long id, int ply, int amount) {
        AtomicBoolean wasSlow = new AtomicBoolean();
        Session played = cache.change(request, state -> {
            Session session = ownGame(request, state, id);
            if (session.game().ply() != ply
                    || amount < 1
                    || amount > session.game().mostNumbers()) {
                throw Reason.OUTDATED_BOARD.refusal();
            }
            wasSlow.set(session.hasClock()
                    && clock.instant().isAfter(session.timing().changedAt().plus(BRISK)));
            return advance(requireTurn(request, session), session.game().call(amount));
        });
        return new Tap(played, wasSlow.get());
    }

    Session letComputerStart(Request request, long id) {
        return cache.change(request, state -> {
            Session session = ownGame(request, state, id);
            if (session.mode() != Mode.COMPUTER || session.game().ply() > 0) {
                throw Reason.OUTDATED_BOARD.refusal();
            }
            Session swapped = session.withMembers(List.of(Session.COMPUTER, request.member()))
                    .with(setups.redrawn(session.setup().rules(), 1));
            return advance(swapped, swapped.game());
        });
    }

    Session hint(Request request) {
        return cache.change(request, state -> hinted(state.requireGameOf(request.member())));
    }

    Session hint(Request request, long id) {
        return cache.change(request, state -> hinted(ownGame(request, state, id)));
    }

    Session resign(Request request) {
        return cache.change(
                request, state -> dropOut(state.requireGameOf(request.member()), request.member(), Exit.RESIGNED));
    }

    Session resign(Request request, long id) {
        return cache.change(request, state -> dropOut(ownGame(request, state, id), request.member(), Exit.RESIGNED));
    }

    Session cancel(Request request, long member) {
        return cache.change(
                request,
                state -> state.gameOf(member)
                        .map(session -> dropOut(session, member, Exit.CANCELLED))
                        .or(() -> state.hostedBy(member).map(open -> open.with(Phase.WITHDRAWN)))
                        .orElseThrow(Reason.NOTHING_TO_CANCEL::refusal));
    }

    Session ownGame(Request request, long id) {
        return cache.read(request, state -> ownGame(request, state, id));
    }

    Session dropOut(Session session, long member, Exit exit) {
        return advance(session, session.game().after(new DropOut(session.seatOf(member), exit, 0)));
    }

    /** Moves the session on to {@code game}, with the computer's answer if that is due. */
    Session advance(Session session, Game game) {
        boolean computersTurn = !game.isOver() && session.members().get(game.turn()) == Session.COMPUTER;
        return fairness.score(
                session.with(computersTurn ? game.call(session.setup().level().choose(game, random)) : game));
    }

    private Session ownGame(Request request, ChannelState state, long id) {
        Session session = cache.require(state, id, found -> found.seatOf(request.member()) >= 0);
        if (!session.isPlaying(request.member())) {
            throw Reason.GAME_OVER.about(session);
        }
        return session;
    }

    private static Session hinted(Session session) {
        if (session.mode() != Mode.COMPUTER) {
            throw Reason.NO_HINTS.refusal();
        }
        return session.with(session.game().withHint());
    }

    private static Session requireTurn(Request request, Session session) {
        if (session.mover() != request.member()) {
            throw Reason.NOT_YOUR_TURN.about(session);
        }
        return session;
    }
}
