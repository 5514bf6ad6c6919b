package twentyone.discord.upkeep;

import jakarta.inject.Inject;
import java.time.Duration;
import twentyone.discord.runtime.Backlog;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.runtime.Ticker;
import twentyone.discord.runtime.Uptime;
import twentyone.session.Place;
import twentyone.session.Upkeep;

/** Deletes what is no longer needed, a little at a time. On a lane, so that SQLite keeps to one writer. */
public final class Housekeeping {
    private static final Duration PAUSE = Duration.ofSeconds(2);
    private static final Place ANYWHERE = new Place(0, 0);

    private final Upkeep upkeep;
    private final DepartureListener departures;
    private final Lanes lanes;
    private final Backlog backlog;
    private final Uptime uptime;

    @Inject
    Housekeeping(Upkeep upkeep, DepartureListener departures, Lanes lanes, Backlog backlog, Uptime uptime) {
        this.upkeep = upkeep;
        this.departures = departures;
        this.lanes = lanes;
        this.backlog = backlog;
        this.uptime = uptime;
    }

    public void start(Ticker ticker) {
        ticker.every(
                PAUSE,
                () -> backlog.track(lanes.run(ANYWHERE, () -> {
                    upkeep.prune();
                    uptime.written();
                    departures.sweep();
                })));
    }
}
