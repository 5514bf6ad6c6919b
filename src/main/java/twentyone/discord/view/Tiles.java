package twentyone.discord.view;

import static java.util.stream.Collectors.toMap;

import com.google.common.io.Resources;
import jakarta.inject.Singleton;
import java.net.URL;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import twentyone.game.Rules;
import twentyone.text.Track;

/**
 * Draws a track with the application's own emojis, one for each state of each number. Until Discord has them all, and for
 * a target other than 21, the track is text.
 */
@Singleton
public final class Tiles {
    /** An emoji's image cannot be changed, and old boards still use it. So a new drawing needs a new version here. */
    private static final String PREFIX = "t21v1_";

    private static final int TARGET = Rules.PLAIN.target();

    /** The names of the emojis. */
    public static final List<String> NAMES = Stream.of(
                    numbered("open", 1, TARGET - 1),
                    numbered("star", 2, TARGET - 1),
                    numbered("target", TARGET, TARGET),
                    numbered("round", 1, TARGET),
                    numbered("square", 1, TARGET),
                    Stream.of("round_star", "square_star"))
            .flatMap(names -> names.map(PREFIX::concat))
            .toList();

    /** How each tile is written in a message, by its name without the prefix. */
    private volatile Map<String, String> mentions = Map.of();

    public static URL image(String name) {
        return Resources.getResource(Tiles.class, "tiles/" + name + ".png");
    }

    /** Takes the ids of all of the application's emojis, by name. */
    public void learn(Map<String, String> emojis) {
        if (emojis.keySet().containsAll(NAMES)) {
            mentions = NAMES.stream()
                    .collect(toMap(
                            name -> name.substring(PREFIX.length()),
                            name -> "<:" + name + ":" + emojis.get(name) + ">"));
        }
    }

    public boolean isComplete() {
        return !mentions.isEmpty();
    }

    String draw(Track track) {
        if (!isComplete() || track.cells().size() != TARGET) {
            return "```\n" + track.asText() + "\n```";
        }
        StringBuilder rows = new StringBuilder(1024);
        for (List<Track.Cell> row : track.rows()) {
            // As headings, the rows are drawn larger.
            rows.append(rows.isEmpty() ? "# " : "\n# ");
            row.forEach(cell -> rows.append(mentions.get(nameOf(cell))));
        }
        return rows.toString();
    }

    private static String nameOf(Track.Cell cell) {
        return cell.saidBy()
                .map(mark -> OptionValues.typed(mark) + "_" + (cell.hasStar() ? "star" : cell.number()))
                .orElseGet(() -> (cell.isTarget() ? "target_" : cell.hasStar() ? "star_" : "open_") + cell.number());
    }

    private static Stream<String> numbered(String kind, int first, int last) {
        return IntStream.rangeClosed(first, last).mapToObj(number -> kind + "_" + number);
    }
}
