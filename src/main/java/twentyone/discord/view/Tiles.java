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
 * Draws a track with the application's own emojis, one for each state of each number. Until Discord has those that it needs, and for
 * a target other than 21, the track is text.
 */
@Singleton
public final class Tiles {
    /** An emoji's image cannot be changed, and old boards still use it. So a new drawing needs a new version here. */
    private static final String PREFIX = "t21v1_";

    private static final int TARGET = Rules.PLAIN.target();

    private static final List<String> WITHOUT_TRAPS = Stream.of(
                    numbered("open", 1, TARGET - 1),
                    numbered("star", 2, TARGET - 1),
                    numbered("target", TARGET, TARGET),
                    numbered("round", 1, TARGET),
                    numbered("square", 1, TARGET),
                    Stream.of("round_star", "square_star"))
            .flatMap(names -> names.map(PREFIX::concat))
            .toList();

    /** The names of the emojis, in the order in which they are uploaded. */
    public static final List<String> NAMES = Stream.concat(
                    WITHOUT_TRAPS.stream(),
                    Stream.concat(numbered("trap", 2, TARGET - 1), Stream.of("round_trap", "square_trap"))
                            .map(PREFIX::concat))
            .toList();

    /** How each tile is written in a message, by its name without the prefix. */
    private volatile Map<String, String> mentions = Map.of();

    public static URL image(String name) {
        return Resources.getResource(Tiles.class, "tiles/" + name + ".png");
    }

    /** Takes the ids of the application's emojis, by name. A game must not switch between tiles and text, so only whole sets count. */
    public void learn(Map<String, String> emojis) {
        mentions =
                Stream.of(NAMES, WITHOUT_TRAPS)
                        .filter(emojis.keySet()::containsAll)
                        .findFirst()
                        .orElse(List.of())
                        .stream()
                        .collect(toMap(
                                name -> name.substring(PREFIX.length()),
                                name -> "<:" + name + ":" + emojis.get(name) + ">"));
    }

    public boolean isComplete() {
        return mentions.size() == NAMES.size();
    }

    String draw(Track track) {
        boolean hasItsTiles =
                isComplete() || (!mentions.isEmpty() && track.cells().stream().noneMatch(Track.Cell::hasTrap));
        if (!hasItsTiles || track.cells().size() != TARGET) {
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
                .map(mark -> OptionValues.typed(mark) + "_"
                        + (cell.hasStar() ? "star" : cell.hasTrap() ? "trap" : cell.number()))
                .orElseGet(() ->
                        (cell.isTarget() ? "target_" : cell.hasTrap() ? "trap_" : cell.hasStar() ? "star_" : "open_")
                                + cell.number());
    }

    private static Stream<String> numbered(String kind, int first, int last) {
        return IntStream.rangeClosed(first, last).mapToObj(number -> kind + "_" + number);
    }
}
