package twentyone.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.google.common.collect.Range;
import com.google.common.hash.Hashing;
import java.time.LocalDate;
import java.util.Random;
import twentyone.game.Rules;
import twentyone.game.StarSolver;
import twentyone.game.Stars;

/** The board of each day. Players compare results across releases, so a date's board must never change. */
final class DailyBoard {
    private record Difficulty(int stars, int leastDepth, int mostDepth) {
        boolean fits(StarSolver board) {
            return board.leadOf(0) == 1 && Range.closed(leastDepth, mostDepth).contains(board.depth());
        }
    }

    private static final LoadingCache<LocalDate, Rules> RECENT =
            Caffeine.newBuilder().maximumSize(8).executor(Runnable::run).build(DailyBoard::draw);

    private DailyBoard() {}

    static Rules of(LocalDate date) {
        return RECENT.get(date);
    }

    private static Rules draw(LocalDate date) {
        Difficulty difficulty = switch (date.getDayOfWeek()) {
            case MONDAY, TUESDAY -> new Difficulty(5, 2, 3);
            case WEDNESDAY, THURSDAY, FRIDAY -> new Difficulty(7, 4, 6);
            case SATURDAY, SUNDAY -> new Difficulty(7, 7, Integer.MAX_VALUE);
        };
        // Random is the same in every Java, but similar seeds give similar first numbers, so the date is hashed.
        Random random =
                new Random(Hashing.sha256().hashString(date.toString(), UTF_8).asLong());
        return Rules.PLAIN.withVariant(Stars.draw(difficulty.stars(), random, difficulty::fits));
    }
}
