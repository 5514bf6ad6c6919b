package twentyone.discord.view;

import static java.util.stream.Collectors.joining;

import java.util.List;
import twentyone.records.Leaderboard;
import twentyone.text.Text;

/** Draws the leaderboard. */
public final class LeaderboardView {

    private static final List<String> MEDALS = List.of("🥇", "🥈", "🥉");

    public enum Period {
        MONTH,
        LAST,
        ALL
    }

    private LeaderboardView() {}

    public static Draft draw(
            Leaderboard board, Period period, Leaderboard champions, Names names, boolean isAlone, Text text) {
        Draft draft = new Draft().line(text.get("leaderboard." + OptionValues.typed(period)));
        for (Leaderboard.Standing standing : board.top()) {
            draft.line(place(standing.rank()) + " " + names.of(standing.member(), text) + " · " + standing.points());
        }
        draft.line(more(board, text));
        if (!champions.top().isEmpty()) {
            String first = champions.top().stream()
                    .map(standing -> names.of(standing.member(), text))
                    .collect(joining(", "));
            draft.paragraph(text.get(
                    "leaderboard.champion",
                    (first + " " + more(champions, text)).stripTrailing(),
                    champions.top().get(0).points()));
        }
        String unranked = isAlone
                ? "leaderboard.alone"
                : period == Period.LAST ? "leaderboard.unranked_last" : "leaderboard.unranked";
        return draft.paragraph(board.own()
                .map(own -> text.get("leaderboard.own", own.rank(), own.points()))
                .orElse(text.get(unranked)));
    }

    /** A number is in bold, or Discord would take the places for a list and renumber the ties. */
    private static String place(int rank) {
        return rank <= MEDALS.size() ? MEDALS.get(rank - 1) : "**" + rank + ".**";
    }

    private static String more(Leaderboard board, Text text) {
        return board.moreTied() == 0 ? "" : text.get("leaderboard.more", board.moreTied());
    }
}
