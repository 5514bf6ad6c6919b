package twentyone.puzzle;

import com.google.common.base.Joiner;
import com.google.common.collect.ContiguousSet;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import com.google.common.collect.Table;
import com.google.common.collect.TreeBasedTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import twentyone.game.Stars;

/**
 * Writes the list of daily layouts. For each day it picks a winning line first, and then a layout that has it. Picking
 * layouts would bring the same few lines again and again. CONTRIBUTING.md says how to run it.
 */
public final class LayoutGenerator {
    static final int DAYS_BETWEEN_REPEATS = 56;
    private static final int DAYS = 7 * 209;

    /** No line comes more often than this. */
    private static final int KEPT_FOR_A_LINE = DAYS / DAYS_BETWEEN_REPEATS;

    private final Random random = new Random(21);
    private final Table<Grade, String, List<Stars>> samples = TreeBasedTable.create();
    private final Multiset<List<?>> found = HashMultiset.create();

    private LayoutGenerator() {}

    public static void main(String[] args) throws IOException {
        LayoutGenerator generator = new LayoutGenerator();
        Set<Integer> places = ContiguousSet.closed(2, 20);
        for (Set<Integer> stars : Iterables.concat(Sets.combinations(places, 5), Sets.combinations(places, 7))) {
            List<Integer> starList = List.copyOf(stars);
            for (int traps = 1; traps <= 3; traps++) {
                Sets.combinations(Sets.difference(places, stars), traps)
                        .forEach(chosen -> generator.consider(new Stars(starList, List.copyOf(chosen))));
            }
        }
        Files.write(Path.of("src/main/resources/twentyone/puzzle/layouts.tsv"), generator.pickDays());
    }

    /** Keeps an even sample of the layouts of each grade and line. */
    private void consider(Stars layout) {
        Solution.of(layout)
                .ifPresent(solution -> solution.grade().ifPresent(grade -> {
                    String line = solution.line().toString();
                    List<Stars> sample = samples.row(grade).computeIfAbsent(line, unused -> new ArrayList<>());
                    int place = random.nextInt(found.add(List.of(grade, line), 1) + 1);
                    if (sample.size() < KEPT_FOR_A_LINE) {
                        sample.add(layout);
                    } else if (place < KEPT_FOR_A_LINE) {
                        sample.set(place, layout);
                    }
                }));
    }

    private List<String> pickDays() {
        List<String> file = new ArrayList<>(List.of(
                "# One line a day: its stars, and its traps besides 21. LayoutGenerator, among the tests, wrote it."));
        List<String> lines = new ArrayList<>();
        for (int day = 0; day < DAYS; day++) {
            Set<String> near = new HashSet<>(lines.subList(Math.max(0, day - DAYS_BETWEEN_REPEATS), day));
            // The list starts over, so its first days follow its last.
            near.addAll(lines.subList(0, Math.max(0, day + DAYS_BETWEEN_REPEATS + 1 - DAYS)));
            Map<String, List<Stars>> ofGrade = samples.row(Grade.of(DailyLayouts.FIRST.plusDays(day)));
            List<String> open = ofGrade.keySet().stream()
                    .filter(line -> !near.contains(line) && !ofGrade.get(line).isEmpty())
                    .toList();
            lines.add(open.get(random.nextInt(open.size())));
            List<Stars> layouts = ofGrade.get(lines.get(day));
            Stars layout = layouts.remove(random.nextInt(layouts.size()));
            file.add(Joiner.on(' ').join(layout.stars()) + "\t" + Joiner.on(' ').join(layout.traps()));
        }
        return file;
    }
}
