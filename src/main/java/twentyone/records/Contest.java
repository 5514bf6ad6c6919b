package twentyone.records;

import java.time.YearMonth;
import java.util.Optional;

/** What a community's members score points in. Each has a table of its own. */
public enum Contest {
    PUZZLE("puzzle "),
    DUELS("");

    private final String prefix;

    Contest(String prefix) {
        this.prefix = prefix;
    }

    /** The stored name of a month's table, or without a month of the one for all time. */
    String period(Optional<YearMonth> month) {
        return prefix + month.map(YearMonth::toString).orElse("all");
    }
}
