package twentyone.service;

import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import com.google.common.collect.Range;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;

/**
 * The days that count against nobody: each whole day on which the bot did not run, and the day before and after those.
 *
 * @param spans the earliest first
 */
public record Absences(List<Range<LocalDate>> spans) {
    /** When that much time has passed since {@code start}, if these days are left out. */
    public Instant endOf(Duration length, Instant start) {
        Instant end = start.plus(length);
        for (Range<LocalDate> span : spans) {
            Instant from = Comparators.max(start, startOf(span.lowerEndpoint()));
            Instant until = startOf(span.upperEndpoint().plusDays(1));
            if (from.isBefore(until) && from.isBefore(end)) {
                end = end.plus(Duration.between(from, until));
            }
        }
        return end;
    }

    /** The latest day before that one which counts. */
    public LocalDate dayBefore(LocalDate day) {
        LocalDate before = day.minusDays(1);
        for (Range<LocalDate> span : Lists.reverse(spans)) {
            before = span.contains(before) ? span.lowerEndpoint().minusDays(1) : before;
        }
        return before;
    }

    private static Instant startOf(LocalDate day) {
        return day.atStartOfDay(ZoneOffset.UTC).toInstant();
    }
}
