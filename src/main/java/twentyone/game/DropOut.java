package twentyone.game;

import java.util.List;

/**
 * A seat left the game.
 *
 * @param number the number that explains the exit, such as the one that was skipped, or 0
 * @param said the numbers of a wrong call
 */
public record DropOut(int seat, Exit exit, int number, List<Integer> said) implements Event {
    public DropOut(int seat, Exit exit, int number) {
        this(seat, exit, number, List.of());
    }
}
