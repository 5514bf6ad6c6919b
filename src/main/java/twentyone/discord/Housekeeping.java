package twentyone.discord;

import jakarta.inject.Inject;
import java.time.Duration;
import twentyone.discord.runtime.Backlog;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.runtime.Ticker;
import twentyone.discord.runtime.Uptime;
import twentyone.service.SessionStore;
import twentyone.session.Place;

/** Deletes what is no longer needed, a little at a time. On a lane, so that SQLite keeps to one writer. */
final class Housekeeping {
    private static final Duration PAUSE = Duration.ofSeconds(2);
    private static final Place ANYWHERE = new Place(0, 0);

    private final SessionStore sessions;
    private final GuildListener guilds;
    private final Lanes lanes;
    private final Backlog backlog;
    private final Uptime uptime;

    @Inject
    Housekeeping(SessionStore sessions, GuildListener guilds, Lanes lanes, Backlog backlog, Uptime uptime) {
        this.sessions = sessions;
        this.guilds = guilds;
        this.lanes = lanes;
        this.backlog = backlog;
        this.uptime = uptime;
    }

    void start(Ticker ticker) {
        ticker.every(
                PAUSE,
                () -> backlog.track(lanes.run(ANYWHERE, () -> {
                    sessions.pruneRequests();
                    lanes.afterCommit(uptime::written);
                    guilds.sweep();
                })));
    }
}
