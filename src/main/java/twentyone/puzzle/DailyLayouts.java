package twentyone.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import twentyone.game.StarSolver;
import twentyone.game.Stars;

/** The layout of each day. Players compare results across releases, so a date's layout must never change. */
final class DailyLayouts {
    /** From this day on, no habit solves a layout, and each grade goes through all of its layouts before one comes again. */
    static final LocalDate FIRST_OF_THE_LISTS = LocalDate.of(2026, 12, 30);

    private static final Supplier<Map<Grade, List<Stars>>> LISTS = Suppliers.memoize(DailyLayouts::listAll);

    private static final LoadingCache<LocalDate, Stars> OLD_LAYOUTS =
            Caffeine.newBuilder().maximumSize(8).executor(Runnable::run).build(DailyLayouts::draw);

    private DailyLayouts() {}

    static Stars of(LocalDate date) {
        Grade grade = Grade.of(date);
        long weeks = ChronoUnit.WEEKS.between(FIRST_OF_THE_LISTS, date);
        long earlierDays = weeks * daysOf(grade, FIRST_OF_THE_LISTS, FIRST_OF_THE_LISTS.plusWeeks(1))
                + daysOf(grade, FIRST_OF_THE_LISTS.plusWeeks(weeks), date);
        List<Stars> layouts = listOf(grade);
        return layouts.get(Math.floorMod(earlierDays, layouts.size()));
    }

    /** The layout of a day before the lists, or of a puzzle that was begun before the release that has them. */
    static Stars oldOf(LocalDate date) {
        return OLD_LAYOUTS.get(date);
    }

    static List<Stars> listOf(Grade grade) {
        return requireNonNull(LISTS.get().get(grade));
    }

    private static long daysOf(Grade grade, LocalDate first, LocalDate end) {
        return first.datesUntil(end).filter(date -> Grade.of(date) == grade).count();
    }

    /** Goes through every way to put 5 or 7 stars on the numbers from 2 to 20. A seeded shuffle is the same in every Java. */
    private static Map<Grade, List<Stars>> listAll() {
        Map<Grade, List<Stars>> lists = Maps.toMap(List.of(Grade.values()), grade -> new ArrayList<>());
        for (int bits = 0; bits < 1 << 21; bits += 1 << 2) {
            if (Integer.bitCount(bits) == 5 || Integer.bitCount(bits) == 7) {
                addIfWorthSolving(bits, lists);
            }
        }
        lists.values().forEach(list -> Collections.shuffle(list, new Random(21)));
        return lists;
    }

    private static void addIfWorthSolving(int bits, Map<Grade, List<Stars>> lists) {
        StarSolver layout = new StarSolver(bits);
        if (layout.leadOf(0) == 1 && !layout.yieldsToAHabitIn(Puzzle.TRIES)) {
            Stars stars =
                    new Stars(BitSet.valueOf(new long[] {bits}).stream().boxed().toList());
            lists.forEach((grade, list) -> {
                if (grade.fits(layout)) {
                    list.add(stars);
                }
            });
        }
    }

    private static Stars draw(LocalDate date) {
        Grade grade = Grade.of(date);
        // Similar seeds give similar first numbers, so the date is hashed.
        Random random =
                new Random(Hashing.sha256().hashString(date.toString(), UTF_8).asLong());
        return Stars.draw(grade == Grade.EASY ? 5 : 7, random, grade::fits);
    }
}
