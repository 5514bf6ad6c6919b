package twentyone.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a party's board shows besides the position: its round, placings, reversals and skips. */
public record Party(Game game) {
    public int round() {
        return 1 + (int) dropOuts().filter(out -> out.exit().reachedTarget()).count();
    }

    /** Who comes after the player whose turn it is, unless their call reverses or skips. */
    public int next() {
        return game.seatAfter(game.turn(), game.direction());
    }

    /** Those who left before their time: by resigning, a wrong call, the clock or an admin. */
    public List<Integer> droppedOut() {
        return dropOuts()
                .filter(out -> !out.exit().reachedTarget())
                .map(DropOut::seat)
                .toList();
    }

    /** Those who have lost, however the party ends. Until someone has made a call, nobody has. */
    public List<Integer> losers() {
        return dropOuts()
                .filter(out -> out.exit() != Exit.CANCELLED && !game.calls().isEmpty())
                .map(DropOut::seat)
                .toList();
    }

    /** The winner of a knockout, and then whoever lasted longest. */
    public List<Integer> placings() {
        List<Integer> seats = new ArrayList<>();
        dropOuts().map(DropOut::seat).filter(game::lostBy).forEach(seat -> seats.add(0, seat));
        seats.add(0, game.winner());
        return seats;
    }

    /** Whether the event at that index is a call that reversed the direction. */
    public boolean reversed(int index) {
        return game.upTo(index).direction() != game.upTo(index + 1).direction();
    }

    /** The seat that the call at that index skipped. */
    public Optional<Integer> skipped(int index) {
        Game after = game.upTo(index + 1);
        int neighbour = after.seatAfter(game.upTo(index).turn(), after.direction());
        return neighbour == after.turn() || after.count() == game.rules().target()
                ? Optional.empty()
                : Optional.of(neighbour);
    }

    private Stream<DropOut> dropOuts() {
        return game.events().stream().filter(DropOut.class::isInstance).map(DropOut.class::cast);
    }
}
