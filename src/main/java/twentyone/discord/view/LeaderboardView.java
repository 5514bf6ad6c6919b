package twentyone.discord.view;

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
            List<Leaderboard.Standing> champions,
            Map<Long, String> names,
            Text text) {
        Draft draft = new Draft().line(text.get("leaderboard." + Choice.typed(period)));
        for (Leaderboard.Standing standing : board.top()) {
            // In bold, or Discord would take the ranks for a list and renumber the ties.
            draft.line(
                    "**" + standing.rank() + ".** " + name(standing.member(), names, text) + " · " + standing.points());
        }
        if (!champions.isEmpty()) {
            draft.paragraph(text.get(
                    "leaderboard.champion",
                    champions.stream()
                            .map(first -> name(first.member(), names, text))
                            .toList(),
                    champions.get(0).points()));
        }
        return draft.paragraph(board.own()
                        .map(own -> text.get("leaderboard.own", own.rank(), own.points()))
                        .orElse(text.get(period == Period.LAST ? "leaderboard.unranked_last" : "leaderboard.unranked")))
                .build();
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
