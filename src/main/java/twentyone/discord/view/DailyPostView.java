package twentyone.discord.view;

import com.google.common.collect.Streams;
import java.util.List;
import twentyone.game.Game;
import twentyone.puzzle.Bulletin;
import twentyone.puzzle.Puzzle;
import twentyone.text.Mark;
import twentyone.text.PuzzleWords;
import twentyone.text.Text;
import twentyone.text.Track;
import twentyone.text.VariantText;

/** Draws the daily post: today's track to think about, and then how the contest stands. */
public final class DailyPostView {
    private DailyPostView() {}

    /** The members whose names may be shown. */
    public static List<Long> named(Bulletin bulletin) {
        return Streams.concat(
                        GroupView.named(bulletin.yesterday()).stream(),
                        bulletin.topThree().members(),
                        bulletin.champions().members())
                .distinct()
                .toList();
    }

    public static Draft draw(Bulletin bulletin, Names found, Tiles tiles, Text text) {
        Game game = Puzzle.of(bulletin.day()).game();
        return found.fitInto(names -> PuzzleView.withPlayButton(
                new Draft()
                        .line(PuzzleWords.title(bulletin.day(), text))
                        .line(tiles.draw(Track.of(game, Mark::of)))
                        .smallPrint(VariantText.STARS.goalNow(game, text))
                        .paragraph(headed("puzzle.yesterday", GroupView.table(bulletin.yesterday(), names, text), text))
                        .paragraph(LeaderboardView.champions(bulletin.champions(), names, text))
                        .paragraph(
                                headed("puzzle.month", LeaderboardView.podium(bulletin.topThree(), names, text), text))
                        .paragraph(GroupView.streak(bulletin.yesterday(), text))
                        .smallPrint(text.get("puzzle.by_command")),
                text));
    }

    private static String headed(String heading, String table, Text text) {
        return table.isEmpty() ? "" : text.get(heading) + "\n" + table;
    }
}
