package twentyone.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import twentyone.game.Stars;

/** The layout of each day, from a list that starts over when it ends. Servers compare results, so the list must not change. */
final class DailyLayouts {
    /** The Monday of the list's first line. It has whole weeks, so every weekday keeps its grade. */
    static final LocalDate FIRST = LocalDate.of(2026, 12, 28);

    static final List<Stars> ALL = read();

    private DailyLayouts() {}

    static Stars of(LocalDate date) {
        return ALL.get(Math.floorMod(ChronoUnit.DAYS.between(FIRST, date), ALL.size()));
    }

    private static List<Stars> read() {
        try {
            return Resources.readLines(Resources.getResource(DailyLayouts.class, "layouts.tsv"), UTF_8).stream()
                    .filter(line -> !line.startsWith("#"))
                    .map(Splitter.on('\t')::splitToList)
                    .map(cells -> Stars.parse(cells.get(0), cells.get(1)))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
