package twentyone.session;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.InstantSource;
import java.time.YearMonth;
import java.util.Optional;

/** Stats, the leaderboard and a server's settings. */
@Singleton
public final class Records {
    private final RecordStore records;
    private final SessionStore sessions;
    private final InstantSource clock;

    @Inject
    Records(RecordStore records, SessionStore sessions, InstantSource clock) {
        this.records = records;
        this.sessions = sessions;
        this.clock = clock;
    }

    public Stats stats(Place place, long member) {
        return records.stats(place.community(), member);
    }

    /** The member's duels against one rival. */
    public Stats.Score against(Place place, long member, long rival) {
        return new Stats.Score(wins(place, member, rival), wins(place, rival, member));
    }

    public Leaderboard leaderboard(Place place, long member, boolean allTime) {
        return records.leaderboard(place.community(), allTime ? Optional.empty() : Optional.of(thisMonth()), member);
    }

    public Leaderboard lastMonth(Place place, long member) {
        return records.leaderboard(place.community(), Optional.of(thisMonth().minusMonths(1)), member);
    }

    public void clearPoints(Place place, long member) {
        records.clearPoints(place.community(), member);
    }

    public void changeSettings(Place place, Overrides given, boolean reset) {
        if (reset || !given.equals(Overrides.NONE)) {
            records.changeSettings(place.server(), given, reset);
        }
    }

    private YearMonth thisMonth() {
        return YearMonth.from(Rivalry.dayOf(clock.instant()));
    }

    private int wins(Place place, long member, long rival) {
        return sessions.rivalry(place.community(), member, rival)
                .map(Rivalry::wins)
                .orElse(0);
    }
}
