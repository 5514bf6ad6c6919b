package twentyone.game;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Looks back on a game for two, judging each call against perfect play. */
public record Review(Game game) {
    /**
     * A win that was thrown away.
     *
     * @param played the call that did it, or nothing if that was a wrong call
     */
    public record Slip(Optional<Call> played, Call better) {}

    /** A call that made its player's final lead that many points smaller than the best one would have. */
    public record Cost(Call played, Call best, int points) {}

    /** The seat that could force a win after that call. */
    public int leaderAfter(Call call) {
        return game.variant().leadAfter(game, call) > 0 ? call.seat() : 1 - call.seat();
    }

    public Optional<Slip> firstSlip() {
        return slips().findFirst()
                .or(() -> game.ending()
                        .filter(out -> out.exit().isWrongCall())
                        .flatMap(out -> game.winningCall())
                        .map(better -> new Slip(Optional.empty(), better)));
    }

    /** The last legal call with which that seat threw a win away. */
    public Optional<Slip> lastSlipOf(int seat) {
        return slips().filter(slip -> slip.better().seat() == seat).reduce((earlier, later) -> later);
    }

    public List<Cost> costsOf(int seat) {
        Variant variant = game.variant();
        return game.calls().stream()
                .filter(call -> call.seat() == seat)
                .map(call -> {
                    Call best = variant.bestInsteadOf(game, call);
                    return new Cost(call, best, variant.leadAfter(game, best) - variant.leadAfter(game, call));
                })
                .filter(cost -> cost.points() > 0)
                .toList();
    }

    private Stream<Slip> slips() {
        return game.calls().stream()
                .filter(call -> leaderAfter(call) != call.seat())
                .map(call -> new Slip(Optional.of(call), game.variant().bestInsteadOf(game, call)))
                .filter(slip -> leaderAfter(slip.better()) == slip.better().seat());
    }
}
