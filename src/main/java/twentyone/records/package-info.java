/** Each community's totals, rivalries and leaderboard points. */
@NullMarked
package twentyone.records;

import org.jspecify.annotations.NullMarked;
