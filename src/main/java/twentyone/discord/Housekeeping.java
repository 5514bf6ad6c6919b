package twentyone.discord;

import jakarta.inject.Inject;
import java.time.Duration;
import twentyone.session.Place;
import twentyone.session.Upkeep;

/** Deletes what is no longer needed, a little at a time. On a lane, so that SQLite keeps to one writer. */
final class Housekeeping {
    private static final Duration PAUSE = Duration.ofSeconds(2);
    private static final Place ANYWHERE = new Place(0, 0);

    private final Upkeep upkeep;
    private final Departures departures;
    private final Lanes lanes;
    private final Backlog backlog;

    @Inject
    Housekeeping(Upkeep upkeep, Departures departures, Lanes lanes, Backlog backlog) {
        this.upkeep = upkeep;
        this.departures = departures;
        this.lanes = lanes;
        this.backlog = backlog;
    }

    void start(Ticker ticker) {
        ticker.every(
                PAUSE,
                () -> backlog.track(lanes.run(ANYWHERE, () -> {
                    upkeep.prune();
                    departures.sweep();
                })));
    }
}
