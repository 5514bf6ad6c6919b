package twentyone.text;

import twentyone.session.Session;

/** Tells the two sides of a game apart, by shape as well as by colour. */
public enum Mark {
    ROUND("🔵", "o"),
    SQUARE("🟥", "#");

    public final String emoji;
    public final String ascii;

    Mark(String emoji, String ascii) {
        this.emoji = emoji;
        this.ascii = ascii;
    }

    public static Mark of(int seat) {
        return seat == 0 ? ROUND : SQUARE;
    }

    /** Against the computer, the member keeps their mark whoever starts. */
    public static Mark of(Session session, int seat) {
        return of(seat == session.leftSeat() ? 0 : 1);
    }
}
