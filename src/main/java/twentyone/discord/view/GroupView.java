package twentyone.discord.view;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import twentyone.puzzle.GroupResults;
import twentyone.puzzle.Puzzle;
import twentyone.puzzle.Share;
import twentyone.puzzle.Shares;
import twentyone.text.PuzzleWords;
import twentyone.text.Text;

/** Draws a shared card, and the group's results on it. Nothing here gives a call away. */
public final class GroupView {
    private static final String KEPT = "🟩";
    private static final String THROWN = "🟥";

    /** This keeps a card short however many have shared. */
    private static final int MOST_NAMES_IN_A_LINE = 6;

    private GroupView() {}

    /** The members whose names may be shown. */
    public static List<Long> named(GroupResults results) {
        return results.membersByScore().values().stream()
                .flatMap(members -> members.stream().limit(MOST_NAMES_IN_A_LINE))
                .toList();
    }

    public static Draft card(Shares.Card card, Names names, Text text) {
        Draft draft = squares(card.share(), names, text).line(text.get("puzzle.streak", card.streak()));
        card.group()
                .ifPresent(group -> draft.paragraph(table(group, names, text)).line(streak(group, text)));
        return PuzzleView.withPlayButton(draft, text);
    }

    /** What is left of a card once a newer one has the group's results. An edit can use a mention. */
    public static Draft replaced(Share share, Text text) {
        return squares(share, new Names(Map.of()), text);
    }

    static String streak(GroupResults results, Text text) {
        return results.streak() == 0 ? "" : text.get("puzzle.group_streak", results.streak());
    }

    private static Draft squares(Share share, Names names, Text text) {
        Draft draft = new Draft()
                .line(PuzzleWords.title(share.date(), text))
                .line(text.get(
                        share.isSolved() ? "puzzle.share_solved" : "puzzle.share_failed",
                        names.of(share.member(), text)));
        for (int i = 0; i < share.squares().size(); i++) {
            boolean won = share.isSolved() && i == share.squares().size() - 1;
            draft.line(KEPT.repeat(share.squares().get(i) - 1) + (won ? KEPT : THROWN));
        }
        return draft;
    }

    static String table(GroupResults results, Names names, Text text) {
        StringJoiner lines = new StringJoiner("\n");
        results.membersByScore().forEach((score, members) -> {
            String label = score == Share.FAILED ? "X" : lines.length() == 0 ? "👑 " + score : score.toString();
            List<Long> first = members.stream().limit(MOST_NAMES_IN_A_LINE).toList();
            lines.add(
                    "**" + label + "/" + Puzzle.TRIES + "** " + names.list(first, members.size() - first.size(), text));
        });
        return lines.toString();
    }
}
