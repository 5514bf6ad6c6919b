package twentyone.game;

/**
 * What a game is played by.
 *
 * @param target the number that loses
 * @param max the most numbers in a call
 */
public record Rules(int target, int max) {
    public static final Rules PLAIN = new Rules(21, 3);

    /** How many numbers to say after {@code count} to beat any opponent, or 0 when no call does. */
    public int winningAmount(int count) {
        return Math.floorMod(target - 1 - count, max + 1);
    }
}
