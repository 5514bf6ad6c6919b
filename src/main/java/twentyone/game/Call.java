package twentyone.game;

/** A seat said {@code amount} consecutive numbers, beginning with {@code first}. */
public record Call(int seat, int first, int amount) implements Event {
    public int last() {
        return first + amount - 1;
    }

    public boolean has(int number) {
        return number >= first && number <= last();
    }

    /** The call as players see it: {@code 5 6 7}. */
    public String numbers() {
        StringBuilder numbers = new StringBuilder().append(first);
        for (int number = first + 1; number <= last(); number++) {
            numbers.append(' ').append(number);
        }
        return numbers.toString();
    }
}
