package twentyone.game;

/**
 * A seat left the game.
 *
 * @param number the number that explains the exit, such as the one that was skipped, or 0
 */
public record DropOut(int seat, Exit exit, int number) implements Event {}
