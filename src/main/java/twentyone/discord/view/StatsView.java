package twentyone.discord.view;

import java.util.Optional;
import twentyone.puzzle.Totals;
import twentyone.records.Stats;
import twentyone.session.Score;
import twentyone.text.Text;

/** Draws a member's totals. */
public final class StatsView {
    /** The score in duels between whoever asked and that member. */
    public record Between(long asker, Score score) {}

    private StatsView() {}

    public static Draft draw(long member, Stats stats, Totals puzzles, Optional<Between> between, Text text) {
        String name = Names.mention(member, text);
        Draft draft = new Draft()
                .line(text.get("stats.title", name))
                .line(score("stats.people", stats.duels(), text))
                .line(score("stats.computer", stats.computer(), text))
                .line(score("stats.parties", stats.parties(), text))
                .line(stats.bestStreak() == 0 ? "" : text.get("stats.streak", stats.streak(), stats.bestStreak()))
                .line(stats.hardest()
                        .map(level -> text.get("stats.hardest", OptionValues.shown(level, text)))
                        .orElse(""))
                .line(stats.equals(Stats.NONE) ? text.get("stats.none") : "")
                .line(
                        puzzles.solved() == 0
                                ? ""
                                : text.get("stats.puzzles", puzzles.solved(), puzzles.streak(), puzzles.bestStreak()));
        between.filter(pair -> !pair.score().equals(Score.NONE))
                .ifPresent(pair -> draft.line(text.get(
                        "stats.between",
                        Names.isolate(Names.mention(pair.asker(), text)),
                        pair.score().won(),
                        pair.score().lost(),
                        Names.isolate(name))));
        return draft;
    }

    private static String score(String key, Score score, Text text) {
        return score.equals(Score.NONE) ? "" : text.get(key, score.won(), score.lost());
    }
}
