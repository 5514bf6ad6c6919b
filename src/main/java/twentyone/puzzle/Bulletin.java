package twentyone.puzzle;

import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import twentyone.records.Contest;
import twentyone.records.Leaderboard;
import twentyone.records.Records;
import twentyone.settings.Defaults;

/**
 * What a day's post says.
 *
 * @param hasResults false in the hour in which yesterday's puzzle can still be shared. Nobody is crowned then.
 * @param champions those of last month, in the first post of a month
 */
public record Bulletin(
        LocalDate day,
        boolean hasResults,
        GroupResults yesterday,
        Leaderboard topThree,
        Leaderboard champions,
        Defaults settings) {
    public static Bulletin of(
            DailyPosts.Post post, LocalDate day, Instant now, Defaults settings, Shares shares, Records records) {
        boolean hasResults = !Puzzle.of(day.minusDays(1)).isOpenAt(now);
        GroupResults yesterday = shares.results(post.place().server(), day.minusDays(1), day);
        YearMonth month = YearMonth.from(day);
        Function<YearMonth, Leaderboard> table =
                which -> records.leaderboard(Contest.PUZZLE, Optional.of(which), post.place(), 0);
        return new Bulletin(
                day,
                hasResults,
                hasResults ? yesterday : new GroupResults(new TreeMap<>(), yesterday.streak()),
                table.apply(month).downTo(3),
                hasResults && YearMonth.from(post.resultsDay()).isBefore(month)
                        ? table.apply(month.minusMonths(1)).downTo(1)
                        : Leaderboard.EMPTY,
                settings);
    }
}
