package twentyone.session;

/**
 * A game after a count button was tapped.
 *
 * @param wasSlow whether people had to wait so long for it that they have looked away
 */
public record Tap(Session session, boolean wasSlow) {}
