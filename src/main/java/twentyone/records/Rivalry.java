package twentyone.records;

/**
 * How a member stands against one rival in a community.
 *
 * @param starts whether the member starts their next duel with the server's rules
 * @param startsOther whether the member starts their next duel with any other rules
 */
record Rivalry(int wins, boolean starts, boolean startsOther, int pointsToday) {}
