package twentyone.game;

import static java.util.stream.Collectors.joining;

import java.util.stream.IntStream;

/** A seat said {@code amount} consecutive numbers, beginning with {@code first}. */
public record Call(int seat, int first, int amount) implements Event {
    public int last() {
        return first + amount - 1;
    }

    /** The call as it is written everywhere: {@code 5 6 7}. */
    public String numbers() {
        return IntStream.rangeClosed(first, last()).mapToObj(Integer::toString).collect(joining(" "));
    }
}
