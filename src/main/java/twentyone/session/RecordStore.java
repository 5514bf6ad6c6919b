package twentyone.session;

import java.time.YearMonth;
import java.util.Optional;

/** What a community keeps beyond its games. Every method may throw {@link StoreException}. */
public interface RecordStore {
    Stats stats(long community, long member);

    /** For one month, or else for all time. */
    Leaderboard leaderboard(long server, Optional<YearMonth> month, long member);

    void clearPoints(long server, long member);

    /** Sets what is given and keeps the rest, unless {@code reset} clears that first. */
    void changeSettings(long server, Overrides given, boolean reset);
}
