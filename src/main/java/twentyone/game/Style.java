package twentyone.game;

/** How the turn goes round. The names are stored, so they never change. */
public enum Style {
    CLASSIC,
    /** Among three or more, two numbers reverse the direction, and three or more skip a player. */
    REVERSE
}
