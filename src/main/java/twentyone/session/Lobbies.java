package twentyone.session;

import static java.util.Objects.requireNonNull;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gathers a party, and starts it. */
final class Lobbies {
    private final SessionCache cache;
    private final RandomGenerator random;

    @Inject
    Lobbies(SessionCache cache, RandomGenerator random) {
        this.cache = cache;
        this.random = random;
    }

    Session join(Request request, long id) {
        return cache.change(request, state -> with(lobby(state.requireOpen(id)), request.member()));
    }

    static Session with(Session lobby, long member) {
        if (lobby.members().contains(member)) {
            throw Reason.ALREADY_JOINED.about(lobby);
        }
        if (lobby.members().size() == Bounds.PARTY.most()) {
            throw Reason.PARTY_FULL.refusal();
        }
        return lobby.withMembers(
                Stream.concat(lobby.members().stream(), Stream.of(member)).toList());
    }

    Session leave(Request request, long id) {
        return cache.change(request, state -> {
            Session lobby = lobby(state.requireOpen(id));
            if (!lobby.members().contains(request.member())) {
                throw Reason.NOT_JOINED.refusal();
            }
            return without(state, lobby, request.member());
        });
    }

    Session begin(Request request, long id) {
        return cache.change(request, state -> {
            Session lobby = lobby(state.requireHosted(id, request.member()));
            ChannelState freed = state.withoutComputerGamesOf(lobby.members());
            freed.requireRoom();
            Map<Boolean, List<Long>> byBusy = lobby.members().stream()
                    .collect(Collectors.partitioningBy(
                            member -> freed.gameOf(member).isPresent()));
            List<Long> order = new ArrayList<>(byBusy.get(false));
            if (order.size() < Bounds.PARTY.least()) {
                throw Reason.TOO_FEW.refusal();
            }
            Collections.shuffle(order, new Random(random.nextLong()));
            return lobby.start(order)
                    .withMembers(Stream.concat(order.stream(), requireNonNull(byBusy.get(true)).stream())
                            .toList());
        });
    }

    /** The next who joined becomes the host, passing over those who host elsewhere. An empty lobby closes. */
    static Session without(ChannelState state, Session lobby, long member) {
        List<Long> others =
                lobby.members().stream().filter(other -> other != member).toList();
        if (others.isEmpty()) {
            return lobby.with(Phase.WITHDRAWN);
        }
        long host = lobby.host() != member
                ? lobby.host()
                : others.stream()
                        .filter(other -> state.hostedBy(other).isEmpty())
                        .findFirst()
                        .orElse(others.get(0));
        return lobby.withMembers(
                Stream.concat(Stream.of(host), others.stream()).distinct().toList());
    }

    private static Session lobby(Session invitation) {
        if (invitation.mode() != Mode.PARTY) {
            throw Reason.NOT_YOUR_GAME.refusal();
        }
        return invitation;
    }
}
