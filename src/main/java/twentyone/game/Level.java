package twentyone.game;

import java.util.random.RandomGenerator;

/** How well the computer plays. The names are stored, so they never change. */
public enum Level {
    EASY(50),
    NORMAL(25),
    HARD(10),
    PERFECT(0);

    private final int percentRandom;

    Level(int percentRandom) {
        this.percentRandom = percentRandom;
    }

    /** How many numbers the computer says. It always stops short of the target. */
    public int choose(Game game, RandomGenerator random) {
        int most = Math.min(game.rules().max(), game.rules().target() - game.next());
        if (random.nextInt(100) < percentRandom) {
            return 1 + random.nextInt(most);
        }
        int winning = game.rules().winningAmount(game.count());
        if (winning > 0) {
            return winning;
        }
        return game.count() == 0 ? 1 : most;
    }

    public Level easier() {
        return switch (this) {
            case PERFECT -> HARD;
            case HARD -> NORMAL;
            case NORMAL, EASY -> EASY;
        };
    }
}
