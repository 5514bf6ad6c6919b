package twentyone.records;

/**
 * How a member stands against one rival in a community.
 *
 * @param starts whether the member starts their next duel
 */
record Rivalry(int wins, boolean starts, int pointsToday) {}
