package twentyone.game;

/** The player asked for a hint. */
public record Hint() implements Event {}
