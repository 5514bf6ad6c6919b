package twentyone.game;

import java.util.List;
import java.util.random.RandomGenerator;

/** The game as everyone knows it: whoever says the target loses. */
public record Plain() implements Variant {
    @Override
    public List<Integer> stars() {
        return List.of();
    }

    @Override
    public List<Integer> traps() {
        return List.of();
    }

    @Override
    public boolean isWinner(Game game, int seat) {
        return game.isIn(seat);
    }

    @Override
    public int leadAfter(Game game, Call call) {
        return game.rules().winningAmount(call.last()) == 0 ? TRAP_COST : -TRAP_COST;
    }

    @Override
    public boolean isRandom() {
        return false;
    }

    @Override
    public Variant randomized(int favouredSeat, RandomGenerator random) {
        return this;
    }

    /** If every call loses, it says one number to open, and after that as many as it can. */
    @Override
    public Call perfectCall(Game game) {
        int winning = game.rules().winningAmount(game.count());
        int losing = game.count() == 0
                ? 1
                : Math.min(game.rules().max(), game.rules().target() - game.next());
        return new Call(game.turn(), game.next(), winning > 0 ? winning : losing);
    }
}
