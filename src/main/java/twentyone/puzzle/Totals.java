package twentyone.puzzle;

/** A member's numbers over all puzzles. */
public record Totals(int solved, int streak, int bestStreak) {}
