package twentyone.discord.view;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import twentyone.records.Contest;
import twentyone.records.Leaderboard;
import twentyone.records.Leaderboard.Standing;
import twentyone.text.Text;

/** Draws the leaderboard. */
public final class LeaderboardView {

    private static final List<String> MEDALS = List.of("🥇", "🥈", "🥉");

    public enum Period {
        MONTH,
        LAST,
        ALL
    }

    /** One contest's table, with its champions of last month if the period is this month. */
    public record Table(Contest contest, Leaderboard ranking, Leaderboard champions) {}

    private LeaderboardView() {}

    /** The members whose names may be shown. */
    public static List<Long> named(List<Table> tables) {
        return tables.stream()
                .flatMap(table -> Stream.concat(
                        table.ranking().members(), table.champions().members()))
                .distinct()
                .toList();
    }

    public static Draft draw(List<Table> tables, Period period, Names found, boolean isAlone, Text text) {
        boolean hasPoints =
                tables.stream().anyMatch(table -> table.ranking().own().isPresent());
        String unranked = isAlone
                ? "leaderboard.alone"
                : period == Period.LAST ? "leaderboard.unranked_last" : "leaderboard.unranked";
        return found.fitInto(names -> {
            Draft draft = new Draft().line(text.get("leaderboard." + OptionValues.typed(period)));
            tables.stream()
                    .filter(table -> !table.ranking().top().isEmpty()
                            || !table.champions().top().isEmpty())
                    .forEach(table -> add(table, draft, names, text));
            return draft.paragraph(hasPoints ? "" : text.get(unranked));
        });
    }

    static String champions(Leaderboard first, Names names, Text text) {
        return first.top().isEmpty()
                ? ""
                : text.get(
                        "leaderboard.champion",
                        names.list(first.members().toList(), first.moreTied(), text),
                        first.top().get(0).points());
    }

    /** A line for each rank, with all who share it. */
    static String podium(Leaderboard ranking, Names names, Text text) {
        SortedMap<Integer, List<Standing>> byRank =
                new TreeMap<>(ranking.top().stream().collect(Collectors.groupingBy(Standing::rank)));
        return byRank.values().stream()
                .map(tied -> row(
                        tied.get(0),
                        names.list(
                                Lists.transform(tied, Standing::member),
                                tied.get(0).rank() == byRank.lastKey() ? ranking.moreTied() : 0,
                                text)))
                .collect(joining("\n"));
    }

    private static void add(Table table, Draft draft, Names names, Text text) {
        draft.paragraph(text.get("leaderboard." + OptionValues.typed(table.contest())));
        table.ranking().top().forEach(standing -> draft.line(row(standing, names.of(standing.member(), text))));
        draft.line(more(table.ranking(), text))
                .line(table.ranking()
                        .own()
                        .map(own -> text.get("leaderboard.own", own.rank(), own.points()))
                        .orElse(""))
                .line(champions(table.champions(), names, text));
    }

    private static String row(Standing standing, String who) {
        return place(standing.rank()) + " " + who + " · " + standing.points();
    }

    /** A number is in bold, or Discord would take the places for a list and renumber the ties. */
    private static String place(int rank) {
        return rank <= MEDALS.size() ? MEDALS.get(rank - 1) : "**" + rank + ".**";
    }

    private static String more(Leaderboard board, Text text) {
        return board.moreTied() == 0 ? "" : text.get("leaderboard.more", board.moreTied());
    }
}
