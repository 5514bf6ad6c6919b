package twentyone.game;

import java.util.Arrays;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** How well the computer plays. The names and strengths are stored, so they never change. */
public enum Level {
    EASY(1, 50),
    NORMAL(2, 25),
    HARD(3, 10),
    PERFECT(4, 0);

    private final int strength;
    private final int percentRandom;

    Level(int strength, int percentRandom) {
        this.strength = strength;
        this.percentRandom = percentRandom;
    }

    public static Optional<Level> ofStrength(int strength) {
        return Arrays.stream(values())
                .filter(level -> level.strength == strength)
                .findFirst();
    }

    public int strength() {
        return strength;
    }

    /** How many numbers the computer says. It always stops short of the target. */
    public int choose(Game game, RandomGenerator random) {
        int most = Math.min(game.rules().max(), game.rules().target() - game.next());
        return random.nextInt(100) < percentRandom
                ? 1 + random.nextInt(most)
                : game.perfectCall().amount();
    }

    public Level harder() {
        return ofStrength(strength + 1).orElse(this);
    }

    public Level easier() {
        return ofStrength(strength - 1).orElse(this);
    }
}
