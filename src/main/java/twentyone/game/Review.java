package twentyone.game;

import java.util.Optional;

/** Looks back on a game for two, judging each call against perfect play. */
public record Review(Game game) {
    /**
     * A win that was thrown away.
     *
     * @param played the call that did it, or nothing if that was a wrong call
     */
    public record Slip(Optional<Call> played, Call better) {}

    /** The seat that could force a win after that call. */
    public int leaderAfter(Call call) {
        return game.variant().leadAfter(game, call) > 0 ? call.seat() : 1 - call.seat();
    }

    public Optional<Slip> firstSlip() {
        for (Call call : game.calls()) {
            Call best = game.variant().bestInsteadOf(game, call);
            if (leaderAfter(best) == call.seat() && leaderAfter(call) != call.seat()) {
                return Optional.of(new Slip(Optional.of(call), best));
            }
        }
        return game.ending()
                .filter(out -> out.exit().isWrongCall())
                .flatMap(out -> game.winningCall())
                .map(better -> new Slip(Optional.empty(), better));
    }
}
