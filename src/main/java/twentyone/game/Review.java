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
        return game.rules().winningAmount(call.last()) == 0 ? call.seat() : 1 - call.seat();
    }

    public Optional<Slip> firstSlip() {
        for (Call call : game.calls()) {
            int winning = game.rules().winningAmount(call.first() - 1);
            if (winning > 0 && winning != call.amount()) {
                return Optional.of(new Slip(Optional.of(call), new Call(call.seat(), call.first(), winning)));
            }
        }
        return game.ending()
                .filter(out -> out.exit().isWrongCall())
                .flatMap(out -> game.winningCall())
                .map(better -> new Slip(Optional.empty(), better));
    }
}
