package twentyone.session;

import java.time.Duration;

/** The limits that messages to players mention. */
public final class Limits {
    public static final int GAMES_IN_A_CHANNEL = 100;
    public static final int INVITATIONS_IN_A_CHANNEL = 100;
    public static final Duration INVITATION = Duration.ofMinutes(10);
    public static final Duration SLOW_TURN = Duration.ofDays(1);
    public static final int SLOW_DUELS_IN_A_CHANNEL = 100;
    public static final int SLOW_DUELS_OF_A_MEMBER = 5;
    public static final int UNACCEPTED_CHALLENGES = 5;
    public static final int POINTS_A_DAY_FROM_ONE_RIVAL = 2;
    public static final int POINTS_A_DAY = 10;

    private Limits() {}
}
