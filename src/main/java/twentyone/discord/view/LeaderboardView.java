package twentyone.discord.view;

import static java.util.stream.Collectors.joining;

import java.text.Bidi;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;
import twentyone.records.Leaderboard;
import twentyone.text.Text;

/** Draws the leaderboard, the one message that has members' own text in it. */
public final class LeaderboardView {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");
    private static final Pattern MARKDOWN = Pattern.compile("[\\\\*_~`|<>\\[\\]#@:/]");

    private static final List<String> MEDALS = List.of("🥇", "🥈", "🥉");

    public enum Period {
        MONTH,
        LAST,
        ALL
    }

    private LeaderboardView() {}

    /** Whoever is missing from {@code names} is drawn as a mention. */
    public static MessageCreateData draw(
            Leaderboard board,
            Period period,
            Leaderboard champions,
            Map<Long, String> names,
            boolean isAlone,
            Text text) {
        Draft draft = new Draft().line(text.get("leaderboard." + Choice.typed(period)));
        for (Leaderboard.Standing standing : board.top()) {
            draft.line(place(standing.rank()) + " " + name(standing.member(), names, text) + " · " + standing.points());
        }
        draft.line(more(board, text));
        if (!champions.top().isEmpty()) {
            String first = champions.top().stream()
                    .map(standing -> name(standing.member(), names, text))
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
                        .orElse(text.get(unranked)))
                .build();
    }

    /** A number is in bold, or Discord would take the places for a list and renumber the ties. */
    private static String place(int rank) {
        return rank <= MEDALS.size() ? MEDALS.get(rank - 1) : "**" + rank + ".**";
    }

    private static String more(Leaderboard board, Text text) {
        return board.moreTied() == 0 ? "" : text.get("leaderboard.more", board.moreTied());
    }

    private static String name(long member, Map<Long, String> names, Text text) {
        String name = names.get(member);
        return name == null ? Players.mention(member, text) : escape(name);
    }

    private static String escape(String name) {
        String escaped = MARKDOWN.matcher(CONTROL.matcher(name).replaceAll(" ")).replaceAll("\\\\$0");
        // A right-to-left name is isolated, or it would draw the numbers beside it into its own order.
        return Bidi.requiresBidi(name.toCharArray(), 0, name.length())
                ? Character.toString(0x2068) + escaped + Character.toString(0x2069)
                : escaped;
    }
}
