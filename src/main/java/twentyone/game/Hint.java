package twentyone.game;

/** The computer's opponent asked for a hint. */
public record Hint() implements Event {}
